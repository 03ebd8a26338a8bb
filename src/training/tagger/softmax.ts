// Multinomial logistic regression over bags of hashed features, by stochastic gradient descent.

import { tally } from '../../text/tally.ts'
import { shuffled, type Random } from '../random.ts'

const EPOCHS = 12
const LEARNING_RATE = 1

export type Vector = [feature: number, value: number][]

/** Damps repeated features and scales to unit length, so that bags of any size compare. */
export function vectorOf(bag: readonly number[]): Vector {
  return Array.from(tally(bag), ([feature, count]) => [feature, Math.sqrt(count / bag.length)])
}

/** The result gives each label's probability. */
export function trainSoftmax(
  examples: readonly { vector: Vector; label: number }[],
  labelCount: number,
  random: Random,
): (vector: Vector) => Float64Array {
  const weights = new Map<number, Float64Array>()

  function probabilities(vector: Vector): Float64Array {
    const scores = new Float64Array(labelCount)
    for (const [feature, value] of vector) {
      weights.get(feature)?.forEach((weight, label) => (scores[label]! += weight * value))
    }
    const odds = scores.map(Math.exp)
    const total = odds.reduce((a, b) => a + b)
    return odds.map((share) => share / total)
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { vector, label } of shuffled(examples, random)) {
      const errors = probabilities(vector)
      errors[label]!--
      for (const [feature, value] of vector) {
        const row = weights.get(feature) ?? new Float64Array(labelCount)
        for (let i = 0; i < labelCount; i++) row[i]! -= LEARNING_RATE * errors[i]! * value
        weights.set(feature, row)
      }
    }
  }
  return probabilities
}
