// LDA (Blei, Ng and Jordan, 2003) for a new text: the topics stay fixed, and EM finds its mixture.

import type { Lexicon } from './lexicon.ts'
import { shares } from './pagerank.ts'
import type { Term } from './passage.ts'

export interface Topics {
  /** p(topic | article) */
  mixture: Float64Array
  /** p(topic | term, article). Left out for a term that the lexicon lacks. */
  ofTerm: (Float64Array | undefined)[]
}

export const ALPHA = 0.1
const ROUNDS = 15

export function inferTopics(terms: readonly Term[], { rows, topics }: Lexicon): Topics {
  const [count, words] = topics.shape as [number, number]
  const affinities = terms.map(({ identity }) => {
    const row = rows.get(identity)
    if (row === undefined) return undefined
    const affinity = new Float64Array(count)
    for (let t = 0; t < count; t++) affinity[t] = topics.values[t * words + row]! + 1e-3
    return affinity
  })
  const ofTerm = affinities.map((affinity) => affinity?.slice())
  let mixture = shares(new Float64Array(count))
  for (let round = 0; round < ROUNDS; round++) {
    const counts = new Float64Array(count).fill(ALPHA)
    affinities.forEach((affinity, term) => {
      if (!affinity) return
      const [chances, occurrences] = [ofTerm[term]!, terms[term]!.places.length]
      let sum = 0
      for (let t = 0; t < count; t++) sum += chances[t] = affinity[t]! * mixture[t]!
      for (let t = 0; t < count; t++) counts[t]! += occurrences * (chances[t]! /= sum)
    })
    mixture = shares(counts)
  }
  return { mixture, ofTerm }
}

/** How far each term's topics are from the article's (their KL divergence), scaled to 0..1. */
export function topicDifference({ mixture, ofTerm }: Topics): Float64Array {
  const divergences = ofTerm.map((chances) =>
    chances?.reduce((sum, chance, t) => sum + chance * Math.log(chance / mixture[t]!), 0),
  )
  const known = divergences.filter((divergence) => divergence !== undefined)
  const most = known.reduce((a, b) => Math.max(a, b), 1e-9)
  // Unknown words are often names, which must not lose by it.
  const mean = known.reduce((sum, divergence) => sum + divergence / known.length, 0)
  return new Float64Array(divergences.map((divergence) => Math.max(0, divergence ?? mean) / most))
}
