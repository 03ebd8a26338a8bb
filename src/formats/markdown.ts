import { marked } from 'marked'
import { htmlToText } from './html-text.ts'

/** Keeps the text and its paragraphs; drops markup, images and the addresses of links. */
export function stripMarkdown(markdown: string): string {
  return htmlToText(markdownToHtml(markdown))
}

export function markdownToHtml(markdown: string): string {
  return marked(markdown, { async: false })
}
