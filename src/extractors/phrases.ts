// From scores of terms to a list of phrases.

import type { Range } from '../text/phrases.ts'
import { NO_TERM, type Passage } from './passage.ts'

export interface Phrase {
  identity: string
  /** Where it stands in `words`. */
  places: Range[]
}

export interface RankedPhrase extends Phrase {
  score: number
}

const MOST_WORDS = 4
const MOST_LISTED = 50

export function findPhrases({ words }: Passage): Phrase[] {
  const found = new Map<string, Phrase>()
  words.forEach(({ sentence }, from) => {
    let identity = ''
    for (let to = from + 1; to <= from + MOST_WORDS; to++) {
      const word = words[to - 1]
      if (word?.sentence !== sentence || word.term === NO_TERM) break
      identity += word.identity
      if (!found.has(identity)) found.set(identity, { identity, places: [] })
      found.get(identity)!.places.push({ from, to })
    }
  })
  return [...found.values()].filter(
    ({ places }) => places.length > 1 || places[0]!.to - places[0]!.from === 1,
  )
}

export function rankPhrases(passage: Passage, scores: Float64Array): RankedPhrase[] {
  const { words, terms } = passage
  const ranked = findPhrases(passage)
    .map((phrase) => {
      const { from, to } = phrase.places[0]!
      let score = 0
      for (const { term } of words.slice(from, to))
        score += (scores[term]! * phrase.places.length) / terms[term]!.places.length
      return { ...phrase, score }
    })
    .sort((a, b) => b.score - a.score)
  const taken = new Uint8Array(words.length)
  const listed: RankedPhrase[] = []
  for (const phrase of ranked) {
    if (listed.length === MOST_LISTED) break
    if (phrase.places.some(({ from, to }) => taken.subarray(from, to).includes(1))) continue
    for (const { from, to } of phrase.places) taken.fill(1, from, to)
    listed.push({ ...phrase, score: phrase.score / ranked[0]!.score })
  }
  return listed
}
