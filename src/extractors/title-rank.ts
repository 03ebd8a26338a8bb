// Title- and topic-weighted TextRank (Ning, Yan, Zhou, Wang and Zhang). The walk steps to a
// neighbour at random, by its topic difference, or by its relatedness to the title.

import { mapWeights } from '../nn/weights.ts'
import { DAMPING, pageRank, shares, type Graph } from './pagerank.ts'
import type { Passage } from './passage.ts'
import { cooccurrences } from './textrank.ts'

export type Part = 'cooccurrence' | 'topic' | 'title'

export interface Walk {
  window: number
  weights: Record<Part, number>
}

export interface TitleRanking {
  scores: Float64Array
  graph: Graph
  /** What flows into each term through each part of the transition matrix. */
  contributions: Record<Part, Float64Array>
}

export const PAPER_WALK: Walk = {
  window: 3,
  weights: { cooccurrence: 0.3, topic: 0.4, title: 0.3 },
}

export function titleRank(
  passage: Passage,
  topic: Float64Array,
  title: Float64Array,
  { window, weights }: Walk = PAPER_WALK,
): TitleRanking {
  const neighbours = cooccurrences(passage, window).map((edges) => [...edges.keys()])
  const steps = mapWeights({ cooccurrence: topic.map(() => 1), topic, title }, (appeal, part) =>
    neighbours.map((targets) =>
      shares(targets.map((target) => appeal[target]!)).map((share) => weights[part] * share),
    ),
  )
  const graph: Graph = neighbours.map((targets, term) => {
    const chance = (i: number): number =>
      steps.cooccurrence[term]![i]! + steps.topic[term]![i]! + steps.title[term]![i]!
    return new Map(targets.map((target, i) => [target, chance(i)]))
  })
  const scores = pageRank(graph)
  const contributions = mapWeights(steps, (chances) => {
    const inflow = new Float64Array(scores.length)
    neighbours.forEach((targets, term) => {
      targets.forEach(
        (target, i) => (inflow[target]! += DAMPING * scores[term]! * chances[term]![i]!),
      )
    })
    return inflow
  })
  return { scores, graph, contributions }
}
