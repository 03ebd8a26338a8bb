// From scores of terms to a list of phrases. Each occurrence of a term carries an equal part of the
// term's score, and a phrase collects the parts that fall inside it. So words that mostly stand
// together are listed together, and a word that mostly stands alone is listed alone.

import type { Range } from '../text/phrases.ts'
import { findCandidates, type Phrase } from './candidates.ts'
import { NO_TERM, type Passage } from './passage.ts'

export interface RankedPhrase extends Phrase {
  score: number
}

const USUAL_COUNT = 10
/** A phrase's sum is divided by its length to this power. */
const LENGTH_PENALTY = 0.2
const WITHOUT_NOUN = 0.4
/** Without a tagger, a lone word may be a verb, or one syllable of a word. */
const LONE_UNKNOWN = 0.7

/** Best first. The best scores 1. */
export function rankPhrases(
  passage: Passage,
  termScores: Float64Array,
  count?: number,
): RankedPhrase[] {
  const scored = findCandidates(passage).map(({ identity, places }) => ({
    identity,
    places,
    score: places.length * scoreOnce(passage, places[0]!, termScores),
  }))
  const listed = withoutVariants(
    scored.filter(({ score }) => score > 0),
    count,
  )
  return listed.map((phrase) => ({ ...phrase, score: phrase.score / listed[0]!.score }))
}

/**
 * The best `count`, passing over each phrase that overlaps better ones in most of its places,
 * unless it stands clear of them in `enoughAlone` others.
 */
export function withoutVariants<P extends { places: Range[]; score: number }>(
  phrases: P[],
  count = USUAL_COUNT,
  enoughAlone = Infinity,
): P[] {
  const taken = new Set<number>()
  const isTaken = ({ from, to }: Range): boolean => {
    for (let i = from; i < to; i++) if (taken.has(i)) return true
    return false
  }
  const listed: P[] = []
  for (const phrase of phrases.toSorted((a, b) => b.score - a.score)) {
    const alone = phrase.places.filter((place) => !isTaken(place)).length
    if (alone < Math.min(enoughAlone, phrase.places.length / 2)) continue
    for (const { from, to } of phrase.places) for (let i = from; i < to; i++) taken.add(i)
    if (listed.push(phrase) === count) break
  }
  return listed
}

function scoreOnce(
  { words, terms }: Passage,
  { from, to }: Range,
  termScores: Float64Array,
): number {
  let sum = 0
  let weight = WITHOUT_NOUN
  for (let place = from; place < to; place++) {
    const { term } = words[place]!
    if (term === NO_TERM) continue
    const { places, wordClass } = terms[term]!
    sum += termScores[term]! / places.length
    if (wordClass === 'noun') weight = 1
    if (wordClass === 'unknown') weight = to - from > 1 ? 1 : LONE_UNKNOWN
  }
  return (weight * sum) / (to - from) ** LENGTH_PENALTY
}
