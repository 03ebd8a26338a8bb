import { marked } from 'marked'
import { htmlToText } from './html-text.ts'

/** Keeps the text and its paragraphs; drops markup, images and the addresses of links. */
export function stripMarkdown(markdown: string): string {
  return htmlToText(markdownToHtml(markdown))
}

export function markdownToHtml(markdown: string): string {
  // Text copied from a page may have a no-break space after a # or a bullet.
  return marked(markdown.replaceAll('\u00A0', ' '), { async: false, breaks: true })
}
