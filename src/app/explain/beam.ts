// Cuts the beam search, which holds hundreds of hypotheses, down to the story of one phrase.

import type { BeamNode } from '../../engine/api.ts'

export interface Branch {
  token: string
  probability: number
  /** On the way to the phrase being explained. */
  chosen: boolean
  children: Branch[]
}

const RIVALS = 3

/**
 * The path to a phrase and, at each step, its strongest rivals. A rival is followed for as long as
 * going on is likelier than ending there.
 */
export function branchesAround(beam: readonly BeamNode[], last: number): Branch {
  const path = new Set([-1])
  for (let node = last; node >= 0; node = beam[node]!.parent) path.add(node)

  function grow(node: number): Branch {
    const { token = '', probability = 1, endProbability = 0 } = beam[node] ?? {}
    const next = beam
      .flatMap(({ parent }, child) => (parent === node ? child : []))
      .sort((a, b) => beam[b]!.probability - beam[a]!.probability)
    const kept = path.has(node)
      ? next.filter((child, rank) => rank < RIVALS || path.has(child))
      : next.slice(0, 1).filter((child) => beam[child]!.probability > endProbability)
    return { token, probability, chosen: path.has(node), children: kept.map(grow) }
  }
  return grow(-1)
}
