// Adam with gradient clipping and weight decay on one flat vector of weights, and a running average
// of that vector: the average is what gets scored and shipped.

import * as tf from '@tensorflow/tfjs'

const MOMENTUM = 0.9
const SQUARE_MOMENTUM = 0.99
const EPSILON = 1e-7
const LONGEST_GRADIENT = 5
const WEIGHT_DECAY = 0.05
const AVERAGING = 0.997
const WARM_UP_STEPS = 60

export type OptimizerState<Vector> = Record<'weights' | 'average' | 'mean' | 'square', Vector>

export function startOptimizer(weights: Float32Array): OptimizerState<Float32Array> {
  const zeros = new Float32Array(weights.length)
  return { weights, average: weights, mean: zeros, square: zeros }
}

/** `step` counts from 1. The caller frees the old state. */
export function update(
  state: OptimizerState<tf.Tensor>,
  gradient: tf.Tensor,
  step: number,
  peakRate: number,
): OptimizerState<tf.Tensor> {
  const blend = (old: tf.Tensor, fresh: tf.Tensor, kept: number): tf.Tensor =>
    tf.add(tf.mul(old, kept), tf.mul(fresh, 1 - kept))
  const rate = peakRate * Math.min(1, step / WARM_UP_STEPS)
  const length = tf.sqrt(tf.sum(tf.square(gradient)))
  const clipped = tf.div(gradient, tf.maximum(1, tf.div(length, LONGEST_GRADIENT)))
  const mean = blend(state.mean, clipped, MOMENTUM)
  const square = blend(state.square, tf.square(clipped), SQUARE_MOMENTUM)
  const unbiasedRate = (rate * Math.sqrt(1 - SQUARE_MOMENTUM ** step)) / (1 - MOMENTUM ** step)
  const change = tf.mul(tf.div(mean, tf.add(tf.sqrt(square), EPSILON)), unbiasedRate)
  const weights = tf.sub(tf.mul(state.weights, 1 - rate * WEIGHT_DECAY), change)
  // Early on the average forgets faster, or it would be mostly the random start.
  const average = blend(state.average, weights, Math.min(AVERAGING, step / (step + 9)))
  return { weights, average, mean, square }
}
