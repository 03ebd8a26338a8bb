// TF-IDF (Spärck Jones, 1972): a term's count in the article, times its rarity elsewhere.

import type { Passage } from './passage.ts'

export function tfIdf({ terms }: Passage): Float64Array {
  return Float64Array.from(terms, ({ identity, places }) => places.length * guessIdf(identity))
}

/** Without a corpus, length stands in for rarity: frequent words are short. */
function guessIdf(identity: string): number {
  return Math.log(1 + Math.min(identity.length, 10))
}
