// Weighted PageRank (Brin and Page, 1998), iterated to convergence.

/** For each node, the weight of its edge to each neighbour. */
export type Graph = Map<number, number>[]

export const DAMPING = 0.85
const TOLERANCE = 1e-6

/** Scores sum to 1. The walk restarts at a node in proportion to `teleport`, by default evenly. */
export function pageRank(graph: Graph, teleport?: ArrayLike<number>): Float64Array {
  const restart = shares(teleport ?? graph.map(() => 1))
  const targets = graph.map((edges) => [...edges.keys()])
  const chances = graph.map((edges) => shares([...edges.values()]))
  let scores = restart
  for (let change = Infinity; change > TOLERANCE;) {
    const next = new Float64Array(graph.length)
    let walked = 0
    for (let node = 0; node < graph.length; node++) {
      const [to, chance, flow] = [targets[node]!, chances[node]!, DAMPING * scores[node]!]
      for (let i = 0; i < to.length; i++) next[to[i]!]! += flow * chance[i]!
      if (to.length > 0) walked += flow
    }
    change = 0
    for (let node = 0; node < graph.length; node++) {
      next[node]! += (1 - walked) * restart[node]!
      change += Math.abs(next[node]! - scores[node]!)
    }
    scores = next
  }
  return scores
}

/** Scales weights to sum to 1. Weights that are all zero become even. */
export function shares(weights: ArrayLike<number>): Float64Array {
  const scaled = new Float64Array(weights)
  let sum = 0
  for (const weight of scaled) sum += weight
  for (let i = 0; i < scaled.length; i++) scaled[i] = sum > 0 ? scaled[i]! / sum : 1 / scaled.length
  return scaled
}
