// A linear-chain CRF (Lafferty, McCallum and Pereira, 2001) with int8 weights, and its decoding.

import { sumRows, type Table } from './table.ts'

/** Weights count in steps of 1/16 of a nat. */
export const STEPS_PER_NAT = 16
/** A path this far behind the best one is dropped. */
const BEAM = 7 * STEPS_PER_NAT
const LEAST_WEIGHT = -128

export interface Chain {
  labelCount: number
  weights: Table
  /** [previous label, label] */
  transitions: Int8Array
}

/** The same number of hashed features for each unit (token or word) of a sentence. */
export interface Features {
  length: number
  /** [template, unit] */
  keys: Int32Array
}

/** The best label for each unit, by Viterbi's algorithm. */
export function bestLabels(chain: Chain, { length, keys }: Features): number[] {
  const { labelCount, weights, transitions } = chain
  const scores = sumRows(weights, keys, length, labelCount) // [unit, label]

  const arriving = new Int32Array(labelCount)
  for (let at = labelCount; at < scores.length; at += labelCount) {
    const before = at - labelCount
    let top = scores[before]!
    for (let from = 1; from < labelCount; from++) top = Math.max(top, scores[before + from]!)
    for (let to = 0; to < labelCount; to++) arriving[to] = top + LEAST_WEIGHT
    for (let from = 0; from < labelCount; from++) {
      const score = scores[before + from]!
      if (score < top - BEAM) continue
      for (let to = 0, link = from * labelCount; to < labelCount; to++, link++) {
        arriving[to] = Math.max(arriving[to]!, score + transitions[link]!)
      }
    }
    for (let to = 0; to < labelCount; to++) scores[at + to]! += arriving[to]!
  }

  const labels: number[] = []
  for (let i = length - 1; i >= 0; i--) {
    const next = labels.at(-1)
    let best = 0
    let bestScore = -Infinity
    for (let label = 0; label < labelCount; label++) {
      const onward = next === undefined ? 0 : transitions[label * labelCount + next]!
      const score = scores[i * labelCount + label]! + onward
      if (score <= bestScore) continue
      best = label
      bestScore = score
    }
    labels.push(best)
  }
  return labels.reverse()
}
