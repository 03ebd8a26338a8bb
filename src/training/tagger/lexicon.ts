// Builds the lexicon from entries, and makes the entries that a dictionary and labelled text give.

import { hashPhrase, hashRun, hashRuns, hashTokens } from '../../tagger/hash.ts'
import { FACTS, type Fact } from '../../tagger/lexicon.ts'
import { tableOf, type Table } from '../../tagger/table.ts'
import { tokenize } from '../../text/tokens.ts'
import type { LabelledSentence } from './conll.ts'
import { wordsOf } from './scores.ts'

export type Entry = [hash: number, facts: Partial<Record<Fact, number>>]

/** The boundary features look no further. */
const LONGEST_WORD = 4

export function buildLexicon(entries: readonly Entry[]): Table {
  const rows = new Map<number, number[]>()
  for (const [hash, facts] of entries) {
    const row = rows.get(hash)
    rows.set(
      hash,
      FACTS.map((fact, i) => facts[fact] ?? row?.[i] ?? 0),
    )
  }
  return tableOf(rows)
}

export function dictionaryEntries(words: readonly string[]): Entry[] {
  return words
    .map((word) => tokenize(word))
    .filter(({ length }) => length > 0 && length <= LONGEST_WORD)
    .map((tokens) => [hashPhrase(tokens), { listed: 1 }])
}

export function labelledEntries(
  sentences: readonly LabelledSentence[],
  posTags: readonly string[],
): Entry[] {
  const words = new Map<number, { asWord: number; asRun: number; tags: number[] }>()
  const hashed = sentences.map(({ tokens }) => hashTokens(tokens))
  sentences.forEach(({ labels }, i) => {
    for (const { from, to, label } of wordsOf(labels)) {
      const hash = hashRun(hashed[i]!, from, to)
      const word = words.get(hash) ?? { asWord: 0, asRun: 0, tags: posTags.map(() => 0) }
      if (to - from > 1) word.asWord++
      word.tags[posTags.indexOf(label)]!++
      words.set(hash, word)
    }
  })
  for (let size = 2; size <= LONGEST_WORD; size++) {
    for (const hash of hashed.flatMap((hashes) => hashRuns(hashes, size))) {
      const word = words.get(hash)
      if (word) word.asRun++
    }
  }

  return Array.from(words, ([hash, { asWord, asRun, tags }]) => {
    const [usual, other] = [...tags.keys()].sort((a, b) => tags[b]! - tags[a]!) as [number, number]
    const otherPos = tags[other]! > 0.05 * tags[usual]! ? other + 1 : 0
    return [hash, { wordRate: wordRateOf(asWord, asRun), usualPos: usual + 1, otherPos }]
  })
}

function wordRateOf(asWord: number, asRun: number): number {
  if (asWord === 0) return 0
  if (asWord < 0.3 * asRun) return 1
  if (asWord < 0.7 * asRun) return 2
  return asWord < 3 ? 3 : 4
}
