import { Marked, type TokenizerExtension } from 'marked'
import { htmlToText } from './html-text.ts'

/** Stars inside a number or a word hide part of it, as in 0912***678. They are not emphasis. */
const masks: TokenizerExtension = {
  name: 'mask',
  level: 'inline',
  tokenizer(source, tokens) {
    const [stars] = /^\*+(?=[\da-z@])/i.exec(source) ?? []
    const isInside = stars && /[\da-z]/i.test(tokens.at(-1)?.raw.at(-1) ?? '')
    return isInside ? { type: 'text', raw: stars, text: stars } : undefined
  },
}

const markdown = new Marked({
  breaks: true,
  extensions: [masks],
  // HTML leaves an item's number to the browser, so the text would lose it.
  walkTokens(token) {
    const [number] = (token.type === 'list_item' && /^\s*\d+[.)]/.exec(token.raw)) || []
    const [first] = (number && 'tokens' in token && token.tokens) || []
    const text = `${number?.trim()} `
    if (first && 'tokens' in first) first.tokens?.unshift({ type: 'text', raw: text, text })
  },
})

/** Keeps the text and its paragraphs; drops markup, images and the addresses of links. */
export function stripMarkdown(text: string): string {
  return htmlToText(markdownToHtml(text))
}

export function markdownToHtml(text: string): string {
  // Text copied from a page may have a no-break space after a # or a bullet.
  return markdown.parse(text.replaceAll('\u00A0', ' '), { async: false })
}
