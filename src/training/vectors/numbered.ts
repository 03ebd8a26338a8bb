// A corpus as word numbers.

import { frequentFirst, tally } from '../../text/tally.ts'

/** Stands between two texts, so that no window reaches from one into the next. */
export const BREAK = -1

export interface NumberedCorpus {
  /** Frequent first. */
  words: string[]
  counts: number[]
  ids: Int32Array
}

/** Words seen fewer than `fewest` times are left out, and their neighbours close up. */
export function numberWords(texts: readonly string[][], fewest: number): NumberedCorpus {
  const kept = countWords(texts).filter(([, count]) => count >= fewest)
  const idOf = new Map(kept.map(([word], id) => [word, id]))
  const ids = new Int32Array(kept.reduce((sum, [, count]) => sum + count, texts.length))
  let at = 0
  for (const text of texts) {
    for (const word of text) if (idOf.has(word)) ids[at++] = idOf.get(word)!
    ids[at++] = BREAK
  }
  return { words: kept.map(([word]) => word), counts: kept.map(([, count]) => count), ids }
}

export function countWords(texts: Iterable<Iterable<string>>): [string, number][] {
  const counts = new Map<string, number>()
  for (const text of texts) tally(text, counts)
  return frequentFirst(counts)
}
