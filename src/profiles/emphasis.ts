// How much of a story each of its words is. News says first what it is about, so a late mention counts
// less, and a whole article stays comparable to an archive's excerpts.

import { FIELD_WEIGHT, strongest, wordHashes } from '../sources/known-tags/terms.ts'
import type { Story } from '../story/story.ts'
import { addTo } from '../text/tally.ts'

/** For each word's hash, a weight of 1 or more. */
export interface Emphases {
  terms: Int32Array
  weights: Uint8Array
}

/** A mention this many tokens in counts half. */
const HALVED_AT = 400
/** The weight of one mention at the very start. Steps this coarse do not give away the words' order. */
const UNIT = 8

export function emphasesIn({ tokens }: Story): Emphases {
  const mentions = new Map<number, number>()
  wordHashes(tokens).forEach((term, at) => {
    const { startsWord, field } = tokens[at]!
    if (term !== undefined && startsWord)
      addTo(mentions, term, FIELD_WEIGHT[field] / (1 + at / HALVED_AT))
  })
  const weightOf = (count: number): number => UNIT * (count > 1 ? 1 + Math.log(count) : count)
  return {
    terms: Int32Array.from(mentions.keys()),
    weights: Uint8Array.from(mentions.values(), (count) => Math.ceil(weightOf(count))),
  }
}

/** The `count` weightiest terms, each by its place in `terms`, as a vector of length 1. */
export function toVector(
  { terms, weights }: Emphases,
  worthOf: (term: number) => number,
  count: number,
): [number, number][] {
  return strongest(
    Array.from(terms, (term, i) => [i, weights[i]! * worthOf(term)]),
    count,
  )
}
