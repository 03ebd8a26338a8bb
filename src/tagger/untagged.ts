// Tokens for a language that has no model: no parts of speech and no entities, but still words.

import { FIELDS, type Article } from '../text/article.ts'
import { tokenKey } from '../text/fold.ts'
import type { Token } from '../text/tokens.ts'
import type { TaggedToken } from './labels.ts'
import { isUnspaced, splitAnySentences } from './unspaced.ts'

/** The article of l'économie or dell'Italia, but not the start of L'Oréal or don't. */
const ELISION =
  /^(?:[cdjlmnst]|\p{L}*[qQ]u|\p{L}{1,3}ll|un)['’](?=\p{L}{2})|^[CDJLMNST]['’](?=\p{Ll})/u
/** Some engines' segmenters take quadratic time. */
const LONGEST_STRETCH = 500

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

export function untagged(article: Article): TaggedToken[] {
  const tagged: TaggedToken[] = []
  let sentence = 0
  for (const field of FIELDS) {
    const source = article[field] ?? ''
    for (const tokens of splitAnySentences(source)) {
      const starts = wordStarts(source, tokens)
      for (const token of tokens.flatMap((whole) => pieces(whole, starts))) {
        const startsWord = !isUnspaced(token) || starts.has(token.start)
        tagged.push({ ...token, field, sentence, startsWord, pos: '', entity: 'O' })
      }
      sentence++
    }
  }
  return tagged
}

/** The offsets at which words start in scripts that have no spaces. */
function wordStarts(source: string, tokens: readonly Token[]): Set<number> {
  const stretches: { start: number; end: number }[] = []
  for (const { start, end } of tokens.filter(isUnspaced)) {
    if (stretches.at(-1)?.end === start) stretches.at(-1)!.end = end
    else stretches.push({ start, end })
  }
  const starts = new Set<number>()
  for (const { start, end } of stretches) {
    for (let from = start; from < end; from += LONGEST_STRETCH) {
      const stretch = source.slice(from, Math.min(end, from + LONGEST_STRETCH))
      for (const { index } of segmenter.segment(stretch)) starts.add(from + index)
    }
  }
  return starts
}

function pieces(token: Token, wordStarts: ReadonlySet<number>): Token[] {
  const piece = (from: number, to: number, shape = token.shape): Token => {
    const text = token.text.slice(from, to)
    return { text, key: tokenKey(text), shape, start: token.start + from, end: token.start + to }
  }
  const { length } = token.text
  const elided = ELISION.exec(token.text)?.[0].length
  if (elided) {
    const shape = /^\p{Lu}/u.test(token.text.slice(elided)) ? 'capitalised' : 'lower'
    return [piece(0, elided, 'symbol'), piece(elided, length, shape)]
  }
  if (!isUnspaced(token)) return [token]
  const cuts = Array.from({ length }, (_, i) => i).filter(
    (i) => i === 0 || wordStarts.has(token.start + i),
  )
  return cuts.map((from, i) => piece(from, cuts[i + 1] ?? length))
}
