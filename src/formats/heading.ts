// Which paragraph of a document, given as HTML, is its title.

import type { Article } from '../text/article.ts'
import { htmlToText } from './html-text.ts'
import { splitHeadline } from './plain-text.ts'
import { isSentence, wordCount } from './prose.ts'

/** Best first: Word's Title style, a first-level heading, and a lower one that opens the text. */
const HEADINGS = [/<(h1) class="title">/, /<(h1)\b/i, /^\s*<(h[23])\b/i]
/** A section label, a byline and a date may stand above the headline. */
const [MOST_LABELS, MOST_LABEL_WORDS, MOST_SENTENCE_WORDS] = [5, 20, 7]

/** A heading at the top is the title, however it is worded. Without one, the first line may be. */
export function splitHeading(html: string): Article {
  for (const pattern of HEADINGS) {
    const match = pattern.exec(html)
    if (!match) continue
    const [above, rest] = [htmlToText(html.slice(0, match.index)), html.slice(match.index)]
    const length = rest.search(new RegExp(`</${match[1]}>`, 'i'))
    const title = htmlToText(rest.slice(0, Math.max(0, length)))
    if (!title || !areLabels(above)) continue
    return { title, body: `${above}\n\n${htmlToText(rest.slice(length))}`.trim() }
  }
  return splitHeadline(htmlToText(html))
}

function areLabels(text: string): boolean {
  const lines = text.split(/\n+/)
  const isLabel = (line: string): boolean =>
    wordCount(line) <= (isSentence(line) ? MOST_SENTENCE_WORDS : MOST_LABEL_WORDS)
  return lines.length <= MOST_LABELS && lines.every(isLabel)
}
