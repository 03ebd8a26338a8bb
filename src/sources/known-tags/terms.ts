// What an article is about, as weighted hashes of its words. No text can be read back from them.

import type { TaggedToken } from '../../tagger/labels.ts'
import { identityPart } from '../../text/phrases.ts'
import { addTo } from '../../text/tally.ts'

export const EMPTY_HASH = 0x811c9dc5 | 0
export const FIELD_WEIGHT = { title: 3, lead: 2, body: 1 }
/** An article's weightiest terms say what it is about; the rest are noise. */
const MOST_TERMS = 150

/** FNV-1a. Hashing a text piece by piece gives the hash of the whole. */
export function hashOf(text: string, before = EMPTY_HASH): number {
  let hash = before
  for (let i = 0; i < text.length; i++) hash = mixIn(hash, text.charCodeAt(i))
  return hash
}

export function mixIn(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193)
}

type WordHashes = readonly (number | undefined)[]

/** Several sources ask about each article. */
const hashed = new WeakMap<readonly TaggedToken[], WordHashes>()

/** For each token, the hash of its word; undefined for punctuation and numbers. */
export function wordHashes(tokens: readonly TaggedToken[]): WordHashes {
  if (!hashed.has(tokens)) hashed.set(tokens, hashWords(tokens))
  return hashed.get(tokens)!
}

function hashWords(tokens: readonly TaggedToken[]): WordHashes {
  const hashes: (number | undefined)[] = []
  let hash = EMPTY_HASH
  tokens.forEach(({ key, shape }, i) => {
    hash = hashOf(identityPart(key), hashes.length === i ? EMPTY_HASH : hash)
    if (tokens[i + 1]?.startsWord === false) return
    const isTerm = hashes.length < i || (shape !== 'symbol' && shape !== 'number')
    while (hashes.length <= i) hashes.push(isTerm ? hash : undefined)
  })
  return hashes
}

/** How often each word occurs; the title and the lead count extra. */
export function countTerms(tokens: readonly TaggedToken[]): Map<number, number> {
  const counts = new Map<number, number>()
  wordHashes(tokens).forEach((term, i) => {
    const { startsWord, field } = tokens[i]!
    if (term !== undefined && startsWord) addTo(counts, term, FIELD_WEIGHT[field])
  })
  return counts
}

/** The weightiest terms by TF-IDF, as a vector of length 1. */
export function topicVector(
  counts: Iterable<[number, number]>,
  idfOf: (term: number) => number,
): [number, number][] {
  const weighted: [number, number][] = []
  for (const [term, count] of counts) weighted.push([term, (1 + Math.log(count)) * idfOf(term)])
  return strongest(weighted, MOST_TERMS)
}

/** The `count` largest entries of a sparse vector, scaled to length 1. */
export function strongest(vector: [number, number][], count: number): [number, number][] {
  const kept = vector
    .filter(([, weight]) => weight > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, count)
  const length = Math.hypot(...kept.map(([, weight]) => weight))
  return kept.map(([term, weight]) => [term, weight / length])
}
