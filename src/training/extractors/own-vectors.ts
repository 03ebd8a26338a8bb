// The skip-gram vectors that fit into a pack.

import type { ExtractorsFile } from '../../extractors/file.ts'
import type { WordVectors } from '../../extractors/lexicon.ts'
import { storeArray } from '../../nn/weights.ts'
import type { Bags } from './bags.ts'

const MOST_WORDS = 33_000

/** Keeps the words that stand in the most articles. */
export function chooseVectors(
  { words, width, values }: WordVectors,
  { identities, bags }: Bags,
): NonNullable<ExtractorsFile['vectors']> {
  const articles = new Int32Array(identities.length)
  for (const bag of bags) for (const id of bag.words) articles[id]!++
  const countOf = new Map(identities.map((identity, id) => [identity, articles[id]!]))
  const counts = words.map((word) => countOf.get(word) ?? 0)
  const rows = [...words.keys()].sort((a, b) => counts[b]! - counts[a]!).slice(0, MOST_WORDS)
  const kept = new Float32Array(rows.length * width)
  rows.forEach((row, i) => kept.set(values.subarray(row * width, (row + 1) * width), i * width))
  return {
    words: rows.map((row) => words[row]!),
    table: storeArray({ shape: [rows.length, width], values: kept }, 'int8'),
  }
}
