// Plain text, in which a headline and its body may stand together.

import type { Article } from '../text/article.ts'

const LONGEST_HEADLINE = 250
/** A full stop ends a paragraph, but not in "U.S." or an ellipsis. */
const ENDS_AS_PROSE = /(?:(?<![.\p{Lu}])\.|[。,，;；])["'”’)]?$/u

/** Takes the first line as the title if it reads like one and more text follows. */
export function splitHeadline(text: string): Article {
  const whole = text.trim()
  const lineEnd = whole.search(/[\r\n]/)
  if (lineEnd < 0) return { body: whole }
  const [title, rest] = [whole.slice(0, lineEnd).trim(), whole.slice(lineEnd)]
  const isWrapped = /^\r?\n?[ \t]*\p{Ll}+(?!\p{L})/u.test(rest)
  const isHeadline = title.length <= LONGEST_HEADLINE && !ENDS_AS_PROSE.test(title) && !isWrapped
  return isHeadline ? { title, body: rest.trim() } : { body: whole }
}
