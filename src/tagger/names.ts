// Finds the lexicon's names among a sentence's capitalised tokens.

import { isCapital } from './casing.ts'
import { hashRun } from './hash.ts'
import { lookUp } from './lexicon.ts'
import type { Sentence } from './sentence.ts'
import type { Table } from './table.ts'

export const LONGEST_NAME = 5

/** For each token: the `nameKind` of the longest name that it opens, minus that if it is inside one. */
export function matchNames(lexicon: Table, { hashes, shapes }: Sentence): number[] {
  const matches = hashes.map(() => 0)
  for (let from = 0; from < hashes.length; from++) {
    if (!isCapital(shapes[from]!)) continue
    const runs: number[] = []
    for (let to = from; runs.length < LONGEST_NAME && isCapital(shapes[to] ?? 'symbol'); to++) {
      runs.push(hashRun(hashes, from, to + 1))
    }
    const kinds = lookUp(lexicon, runs)('nameKind')
    const more = kinds.findLastIndex(Boolean)
    if (more < 0) continue
    matches[from] = kinds[more]!
    matches.fill(-kinds[more]!, from + 1, from + more + 1)
    from += more
  }
  return matches
}
