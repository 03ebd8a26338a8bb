// GKSeL (Hu, Huang, Liu, Li and Feng): PageRank over the best words of KSeL and of TF-IDF, joined
// by their likeness.

import { best } from './best.ts'
import { dot } from './lexicon.ts'
import { pageRank, type Graph } from './pagerank.ts'

/**
 * `even` is the paper's walk, whose start values vanish at convergence. `shared` keeps them as
 * restart weights: 2 for a word on both lists. Either drifts to vague words, which are like all
 * others, so under `frequent` steps and restarts also follow TF-IDF, and a word may keep the walk.
 */
export type GkselWalk = 'even' | 'shared' | 'frequent'

const LIST_LENGTH = 10

/** The terms that one of the two methods puts into the graph. */
export function shortlist(scores: Float64Array): number[] {
  return best(scores, LIST_LENGTH)
}

export function gksel(
  meaning: Float64Array,
  frequency: Float64Array,
  vectors: readonly Float32Array[],
  walk: GkselWalk = 'frequent',
): Float64Array {
  const lists = [shortlist(meaning), shortlist(frequency)]
  const nodes = [...new Set(lists.flat())]
  const graph: Graph = nodes.map((from) => {
    const weights = nodes.map((to) => {
      const likeness = dot(vectors[from]!, vectors[to]!)
      return likeness * (walk === 'frequent' ? frequency[to]! : Number(to !== from))
    })
    return new Map([...weights.entries()].filter(([, weight]) => weight > 0))
  })
  const restarts = {
    even: undefined,
    shared: nodes.map((term) => lists.filter((list) => list.includes(term)).length),
    frequent: nodes.map((term) => frequency[term]!),
  }
  const scores = new Float64Array(meaning.length)
  pageRank(graph, restarts[walk]).forEach((score, node) => (scores[nodes[node]!] = score))
  return scores
}
