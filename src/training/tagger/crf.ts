// Trains a linear-chain CRF by FTRL-Proximal (McMahan et al., 2013), whose L1 term leaves most
// weights at zero. A unit may allow several labels; the likelihood then sums over them.

import { STEPS_PER_NAT, type Chain, type Features } from '../../tagger/chain.ts'
import { tableOf } from '../../tagger/table.ts'
import { shuffled, type Random } from '../random.ts'

export interface Example {
  features: Features
  /** For each unit, the labels that count as right. */
  allowed: readonly (readonly number[])[]
}

export interface Schedule {
  epochs: number
  learningRate: number
  l1: number
  /** The share of features hidden at each step, so that weak ones learn too. */
  dropout: number
}

/** Skipping gradients below this keeps updates sparse. */
const NEGLIGIBLE = 0.005

export function trainChain(
  examples: readonly Example[],
  labelCount: number,
  schedule: Schedule,
  random: Random,
): Chain {
  const { keys, rowsOf } = numberFeatures(examples)
  const emissions = learner(keys.length * labelCount, schedule)
  const transitions = learner(labelCount ** 2, { ...schedule, l1: 0 })
  const links = transitions.weights.map(Math.exp)

  function learn({ features: { length }, allowed }: Example, allRows: Int32Array): void {
    const rows = dropOut(allRows, schedule.dropout, random) // [template, unit]
    const { weights } = emissions
    const potentials = new Float64Array(length * labelCount) // [unit, label]
    for (let f = 0, at = 0; f < rows.length; f++, at += labelCount) {
      if (at === potentials.length) at = 0
      const row = rows[f]! * labelCount
      if (row < 0) continue
      for (let label = 0; label < labelCount; label++)
        potentials[at + label]! += weights[row + label]!
    }
    for (let i = 0; i < potentials.length; i++) potentials[i] = Math.exp(potentials[i]!)
    const permitted = new Float64Array(potentials.length)
    allowed.forEach((labels, i) => {
      for (const label of labels)
        permitted[i * labelCount + label] = potentials[i * labelCount + label]!
    })

    const expected = marginals(potentials, links, labelCount)
    const observed = marginals(permitted, links, labelCount)
    for (let i = 0; i < links.length; i++) {
      const gradient = expected.pairs[i]! - observed.pairs[i]!
      if (Math.abs(gradient) < NEGLIGIBLE) continue
      transitions.step(i, gradient)
      links[i] = Math.exp(transitions.weights[i]!)
    }
    for (let at = 0; at < potentials.length; at++) {
      const gradient = expected.units[at]! - observed.units[at]!
      if (Math.abs(gradient) < NEGLIGIBLE) continue
      const label = at % labelCount
      for (let f = Math.floor(at / labelCount); f < rows.length; f += length) {
        if (rows[f]! >= 0) emissions.step(rows[f]! * labelCount + label, gradient)
      }
    }
  }

  for (let epoch = 0; epoch < schedule.epochs; epoch++) {
    for (const i of shuffled([...examples.keys()], random)) learn(examples[i]!, rowsOf[i]!)
  }
  const weights = quantise(emissions.weights, 1 - schedule.dropout)
  return {
    labelCount,
    weights: tableOf(
      keys.map((key, row) => [key, weights.subarray(row * labelCount, (row + 1) * labelCount)]),
    ),
    transitions: quantise(transitions.weights, 1),
  }
}

/** Gives a row to each feature that occurs more than once, and -1 to the rest. */
function numberFeatures(examples: readonly Example[]): { keys: number[]; rowsOf: Int32Array[] } {
  const all = new Int32Array(examples.reduce((sum, { features }) => sum + features.keys.length, 0))
  let at = 0
  for (const { features } of examples) {
    all.set(features.keys, at)
    at += features.keys.length
  }
  all.sort()
  const keys: number[] = []
  for (let i = 1; i < all.length; i++) {
    if (all[i] === all[i - 1] && all[i] !== keys.at(-1)) keys.push(all[i]!)
  }
  const rows = new Map(keys.map((key, row) => [key, row]))
  return {
    keys,
    rowsOf: examples.map(({ features }) => features.keys.map((key) => rows.get(key) ?? -1)),
  }
}

/** Draws the gaps between hidden rows, which takes far fewer random numbers than a draw for each. */
function dropOut(rows: Int32Array, share: number, random: Random): Int32Array {
  const kept = rows.slice()
  for (let i = -1; i < kept.length; kept[i] = -1)
    i += 1 + Math.floor(Math.log(1 - random()) / Math.log(1 - share))
  return kept
}

interface Learner {
  weights: Float32Array
  step: (index: number, gradient: number) => void
}

function learner(size: number, { learningRate, l1 }: Schedule): Learner {
  const weights = new Float32Array(size)
  const pulls = new Float32Array(size)
  const norms = new Float32Array(size)
  function step(i: number, gradient: number): void {
    const norm = Math.sqrt(norms[i]! ** 2 + gradient ** 2)
    const pull = pulls[i]! + gradient - ((norm - norms[i]!) / learningRate) * weights[i]!
    norms[i] = norm
    pulls[i] = pull
    weights[i] =
      Math.abs(pull) <= l1 ? 0 : ((Math.sign(pull) * l1 - pull) * learningRate) / (0.1 + norm)
  }
  return { weights, step }
}

/** Forward-backward: each label's probability at each unit, and each transition's expected count. */
function marginals(
  potentials: Float64Array,
  links: Float32Array,
  labelCount: number,
): { units: Float64Array; pairs: Float64Array } {
  const units = new Float64Array(potentials.length)
  const arriving = new Float64Array(potentials.length).fill(1, 0, labelCount)
  for (let at = 0; at < units.length; at += labelCount) {
    let total = 0
    for (let i = at; i < at + labelCount; i++) total += units[i] = arriving[i]! * potentials[i]!
    for (let from = 0; from < labelCount; from++) {
      const share = (units[at + from]! /= total)
      if (share < 1e-7 || at + labelCount === units.length) continue
      for (let to = 0; to < labelCount; to++)
        arriving[at + labelCount + to]! += share * links[from * labelCount + to]!
    }
  }

  const pairs = new Float64Array(links.length)
  for (let at = units.length - 2 * labelCount; at >= 0; at -= labelCount) {
    const next = at + labelCount
    for (let i = next; i < next + labelCount; i++) arriving[i] = units[i]! / arriving[i]!
    for (let from = 0; from < labelCount; from++) {
      const share = units[at + from]!
      units[at + from] = 0
      if (share < 1e-7) continue
      for (let to = 0; to < labelCount; to++) {
        const joint = share * links[from * labelCount + to]! * arriving[next + to]!
        pairs[from * labelCount + to]! += joint
        units[at + from]! += joint
      }
    }
  }
  return { units, pairs }
}

function quantise(weights: Float32Array, scale: number): Int8Array {
  return new Int8Array(
    weights.map((weight) =>
      Math.max(-127, Math.min(127, Math.round(weight * scale * STEPS_PER_NAT))),
    ),
  )
}
