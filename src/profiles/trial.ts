// Fits the house's ranking, and tries it: each part of the sample is scored with weights that were
// fitted on the other parts. Weights that do worse than the method alone are not kept.

import { total } from '../sources/scale.ts'
import type { Trial, Weights } from './profile.ts'
import { chanceOf, fitRanking, type Described } from './ranking.ts'
import type { Example } from './regression.ts'

/** One article of the sample. */
export interface Case {
  /** How many tags its editors gave it. */
  tags: number
  /** The first this many candidates are the method's own, in its order. */
  offered: number
  candidates: (Described & Example)[]
}

const PARTS = 5
const TOP = 5

export function fitAndTry(cases: Case[]): { weights?: Weights; trial: Trial } {
  const weights = fit(cases)
  const partOf = (i: number): number => Math.floor((i * PARTS) / cases.length)
  // The loss is convex, so starting from the whole sample's weights saves steps and leaks nothing.
  const heldOutWeights = Array.from({ length: PARTS }, (_, part) =>
    fit(
      cases.filter((_each, i) => partOf(i) !== part),
      weights,
    ),
  )
  const meanF1 = (order: (each: Case, i: number) => Example[]): number => {
    const scores = cases.map((each, i) => {
      const hits = order(each, i)
        .slice(0, TOP)
        .filter(({ isTag }) => isTag).length
      return (2 * hits) / (TOP + each.tags)
    })
    return (100 * total(scores, (score) => score)) / cases.length
  }
  const before = meanF1(({ candidates, offered }) => candidates.slice(0, offered))
  const after = meanF1((each, i) => rerank(each, heldOutWeights[partOf(i)]!))
  const trial = { articles: cases.length, before, after: Math.max(before, after) }
  return after < before ? { trial } : { trial, weights }
}

function fit(cases: Case[], start?: Weights): Weights {
  return fitRanking(
    cases.flatMap(({ candidates }) => candidates),
    start,
  )
}

function rerank({ candidates }: Case, weights: Weights): Example[] {
  return candidates
    .map((each) => ({ ...each, score: chanceOf(weights, each) }))
    .sort((a, b) => b.score - a.score)
}
