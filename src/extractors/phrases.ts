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
/** Nouns that stand together this often are one term. */
const SET_PHRASE = 2
const WITHOUT_NOUN = 0.4
/** Without a tagger, a lone word may be a verb, or one syllable of a word. */
const LONE_UNKNOWN = 0.7

/** Best first. The best scores 1. */
export function rankPhrases(
  passage: Passage,
  termScores: Float64Array,
  count?: number,
): RankedPhrase[] {
  const candidates = findCandidates(passage)
  const bound = boundWords(passage, candidates)
  const scored = candidates.map(({ identity, places }) => {
    const own = places.filter(({ from, to }) => to - from > 1 || !bound.has(from))
    const count = 2 * own.length > places.length ? own.length : 0
    return { identity, places, score: count * scoreOnce(passage, places[0]!, termScores) }
  })
  const listed = withoutVariants(
    scored.filter(({ score }) => score > 0),
    count,
  )
  return listed.map((phrase) => ({ ...phrase, score: phrase.score / listed[0]!.score }))
}

/** The places of the words of set phrases, such as giá vàng. A word mostly found there is no phrase. */
function boundWords({ words }: Passage, candidates: Phrase[]): Set<number> {
  const bound = new Set<number>()
  for (const { places } of candidates) {
    const { from, to } = places[0]!
    const classes = words.slice(from, to).map(({ wordClass }) => wordClass)
    const isNominal = classes.every((each) => each === 'noun' || each === 'adjective')
    if (to - from < 2 || places.length < SET_PHRASE || !isNominal) continue
    for (const place of places) for (let i = place.from; i < place.to; i++) bound.add(i)
  }
  return bound
}

/** The best `count`, passing over each phrase that overlaps better ones in most of its places. */
function withoutVariants(phrases: RankedPhrase[], count = USUAL_COUNT): RankedPhrase[] {
  const taken = new Set<number>()
  const isTaken = ({ from, to }: Range): boolean => {
    for (let i = from; i < to; i++) if (taken.has(i)) return true
    return false
  }
  const listed: RankedPhrase[] = []
  for (const phrase of phrases.toSorted((a, b) => b.score - a.score)) {
    const alone = phrase.places.filter((place) => !isTaken(place)).length
    if (alone < phrase.places.length / 2) continue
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
