// The house's own ranking: a regression on a candidate's features, corrected by a weight for each cue.

import type { Story } from '../story/story.ts'
import type { HouseCandidate } from './candidates.ts'
import { cuesOf } from './cues.ts'
import { describe, kindOf } from './features.ts'
import type { House } from './house.ts'
import { CUE_BUCKETS, FEATURE_COUNTS, type Kind, type Weights } from './profile.ts'
import { dot, fitWeights, sigmoid, type Example } from './regression.ts'

export interface Described {
  kind: Kind
  features: Float32Array
  cues: Uint16Array
}

/** Cues are many and each is rare, so they are held much closer to 0 than features are. */
const CUE_RIDGE = 20
const CUE_PASSES = 10
/** A cue's weight is stored in a byte, as this many times its value. */
const CUE_SCALE = 64

export function describeAll(house: House, story: Story, pool: HouseCandidate[]): Described[] {
  return describe(house, story, pool).map((features, i) => ({
    kind: kindOf(pool[i]!),
    features,
    cues: cuesOf(story, pool[i]!),
  }))
}

export function chanceOf(weights: Weights, { kind, features, cues }: Described): number {
  return sigmoid(dot(weights[kind], features) + sumAt(weights.cues, cues) / CUE_SCALE)
}

export function fitRanking(examples: readonly (Described & Example)[], start?: Weights): Weights {
  const ofKind = (kind: Kind): (Described & Example)[] =>
    examples.filter((example) => example.kind === kind)
  const fitKind = (kind: Kind): number[] =>
    fitWeights(
      ofKind(kind),
      Array.from({ length: FEATURE_COUNTS[kind] }, (_, i) => Number(i === 0)),
      start?.[kind],
    )
  const present = fitKind('present')
  return { present, absent: fitKind('absent'), cues: fitCues(ofKind('present'), present) }
}

/** Ridge regression on what `fitted` leaves unexplained, by dual coordinate ascent. */
function fitCues(examples: readonly (Described & Example)[], fitted: number[]): Int8Array {
  const logits = examples.map(({ features }) => dot(fitted, features))
  const errors = new Float64Array(examples.length)
  const weights = new Float64Array(CUE_BUCKETS)
  for (let pass = 0; pass < CUE_PASSES; pass++) {
    examples.forEach(({ cues, isTag }, i) => {
      const chance = sigmoid(logits[i]! + sumAt(weights, cues))
      // The loss curves by a quarter at most, so this step never overshoots.
      const step = (Number(isTag) - chance - errors[i]!) / (1 + cues.length / CUE_RIDGE / 4)
      errors[i]! += step
      for (const cue of cues) weights[cue]! += step / CUE_RIDGE
    })
  }
  return Int8Array.from(weights, (weight) =>
    Math.max(-127, Math.min(Math.round(weight * CUE_SCALE), 127)),
  )
}

function sumAt(weights: ArrayLike<number>, cues: Uint16Array): number {
  let sum = 0
  for (const cue of cues) sum += weights[cue]!
  return sum
}
