// Logistic regression with a ridge penalty, by Newton's method. Its loss is the log loss, so its
// outputs are calibrated probabilities.

import { solve } from './solve.ts'

export interface Example {
  features: Float32Array
  isTag: boolean
}

const RIDGE = 8
const MOST_STEPS = 40
/** Fitting ends once a step would lower the loss by less than this. */
const TOLERANCE = 0.1

export function dot(weights: readonly number[], features: Float32Array): number {
  let sum = 0
  for (let i = 0; i < features.length; i++) sum += weights[i]! * features[i]!
  return sum
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit))
}

/** The penalty draws the weights to `prior`, so that a small archive changes little. */
export function fitWeights(
  examples: readonly Example[],
  prior: readonly number[],
  start = prior,
): number[] {
  function lossOf(tried: readonly number[]): number {
    let loss = tried.reduce((sum, weight, i) => sum + (RIDGE / 2) * (weight - prior[i]!) ** 2, 0)
    for (const { features, isTag } of examples) {
      const probability = sigmoid(dot(tried, features))
      loss -= Math.log(isTag ? probability : 1 - probability)
    }
    return loss
  }

  let weights = [...start]
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const gradient = Float64Array.from(weights, (weight, i) => RIDGE * (weight - prior[i]!))
    const hessian = weights.map((_, i) => new Float64Array(i + 1).fill(RIDGE, i))
    for (const { features, isTag } of examples) {
      const probability = sigmoid(dot(weights, features))
      for (let i = 0; i < features.length; i++) {
        if (features[i] === 0) continue
        gradient[i]! += (probability - Number(isTag)) * features[i]!
        const [row, scale] = [hessian[i]!, probability * (1 - probability) * features[i]!]
        for (let j = 0; j <= i; j++) row[j]! += scale * features[j]!
      }
    }
    const step = solve(hessian, gradient)
    if (step.reduce((sum, each, i) => sum + each * gradient[i]!, 0) < 2 * TOLERANCE) break
    // Far from the optimum a full step overshoots, so it is halved until the loss falls.
    const [from, loss] = [weights, lossOf(weights)]
    for (let length = 1; length === 1 || lossOf(weights) > loss; length /= 2)
      weights = from.map((weight, i) => weight - length * step[i]!)
  }
  return weights
}
