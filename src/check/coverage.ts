// How much of a story its headline says. A similar story's headline may be borne out word for word,
// and still say little of what this one leads with.

import { total } from '../sources/scale.ts'
import type { Pairing, Word } from './pairing.ts'
import type { Term } from './terms.ts'

export interface Coverage {
  /** The share of the story's words that the headline has, rare and early ones counting more. */
  leadCovered: number
  /** The length of the story's TF-IDF vector within the headline's words, from 0 to 1. */
  storyCovered: number
}

interface Used extends Word {
  count: number
}

/** In tokens: a word's weight in the lead falls by a factor of e over this many. */
const LEAD = 30

export function coverageOf(pairing: Pairing, terms: readonly Term[]): Coverage {
  const { story, headline, sentences, contentWords, rarityAt } = pairing
  const echoed = new Uint8Array(story.tokens.length)
  for (const { from, to } of terms.flatMap(({ mentions }) => mentions)) echoed.fill(1, from, to)

  const firsts = new Map<string, Used>()
  for (const word of sentences.flatMap(contentWords)) {
    if (!firsts.has(word.identity)) firsts.set(word.identity, { ...word, count: 0 })
    firsts.get(word.identity)!.count++
  }
  const words = [...firsts.values()]
  const said = words.filter(({ from }) => echoed[from])
  const covered = (weightOf: (word: Used) => number): number =>
    total(said, weightOf) / (total(words, weightOf) || 1)
  return {
    leadCovered: covered(({ from }) => rarityAt(from) * Math.exp((headline.to - from) / LEAD)),
    storyCovered: Math.sqrt(
      covered(({ from, count }) => ((1 + Math.log(count)) * rarityAt(from)) ** 2),
    ),
  }
}
