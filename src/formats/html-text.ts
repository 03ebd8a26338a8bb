// The text and paragraphs of a piece of HTML. Nothing in it is fetched or run.

import { Parser } from 'htmlparser2'
import type { Article } from '../text/article.ts'
import { splitHeadline } from './plain-text.ts'

const BLOCKS = new Set(
  `address article aside blockquote caption dd div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6
   header hr li main nav ol p pre section table td th tr ul`.split(/\s+/),
)
const UNSEEN = new Set('button iframe noscript script select style svg template title'.split(' '))
const MARKUP =
  /<\/(?:p|div|span|li|td|h[1-6]|a|b|i|strong|em)>|<br ?\/?>|&(?:[a-z]{2,8}|#\d+|#x[\da-f]+);/i

/** True for a CMS's markup, but not for prose that mentions a `<script>`. */
export function looksLikeHtml(text: string): boolean {
  return MARKUP.test(text)
}

export function htmlToText(html: string): string {
  // WordPress stores paragraphs as blank lines, with no <p>.
  const hasParagraphs = /<p[\s>]/i.test(html)
  let text = ''
  let unseenDepth = 0
  const parser = new Parser({
    onopentagname(name) {
      if (UNSEEN.has(name)) unseenDepth++
      if (BLOCKS.has(name)) text += '\n\n'
      if (name === 'br') text += '\n'
    },
    onclosetag(name) {
      if (UNSEEN.has(name)) unseenDepth--
      if (BLOCKS.has(name)) text += '\n\n'
    },
    ontext(piece) {
      if (unseenDepth === 0) text += hasParagraphs ? piece.replace(/[\r\n]/g, ' ') : piece
    },
  })
  parser.end(html)
  return text
    .split('\n')
    .map((line) => line.replace(/[ \t]+/g, ' ').trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}

/** An opening heading is the title, however it is worded. Without one, the first line may be. */
export function splitHeading(html: string): Article {
  const [heading] = /^\s*<(h[1-3])\b[^]*?<\/\1>/i.exec(html) ?? []
  if (heading === undefined) return splitHeadline(htmlToText(html))
  return { title: htmlToText(heading), body: htmlToText(html.slice(heading.length)) }
}
