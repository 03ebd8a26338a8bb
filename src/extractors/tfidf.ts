// TF-IDF (Spärck Jones, 1972): a term's count in the article, times its rarity elsewhere.

import type { Lexicon } from './lexicon.ts'
import type { Passage } from './passage.ts'

/** As for a word in one article of ten thousand. */
export const UNKNOWN_IDF = Math.log(10_000)

export function tfIdf({ terms }: Passage, lexicon?: Lexicon): Float64Array {
  return new Float64Array(
    terms.map(({ identity, places }) => places.length * idfOf(identity, lexicon)),
  )
}

/** Without a lexicon, length stands in for rarity: frequent words are short. */
export function idfOf(identity: string, lexicon?: Lexicon): number {
  if (!lexicon) return Math.log(1 + Math.min(identity.length, 10))
  return lexicon.idf[lexicon.rows.get(identity) ?? -1] ?? UNKNOWN_IDF
}
