// Layers as plain functions. Callers free the tensors, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs-core'
import { biGru } from './kernels/gru.ts'
import { integerProduct, isQuantized } from './kernels/quantized.ts'

/** Added to a score, it takes that place out of a softmax. */
export const MASKED = -1e9

/** Drops features in training, and is `keepAll` otherwise. */
export type Dropout = <T extends tf.Tensor>(x: T) => T
export const keepAll: Dropout = (x) => x

/** x W + b over the last axis. `weight` may be quantised, and may be one for each of a batch. */
export function linear<T extends tf.Tensor>(x: T, weight: tf.Tensor, bias?: tf.Tensor): T {
  if (isQuantized(weight)) return integerProduct(x, weight, bias)
  const rows = tf.reshape(x, [...weight.shape.slice(0, -2), -1, x.shape.at(-1)!])
  const product = bias ? tf.fused.matMul({ a: rows, b: weight, bias }) : tf.matMul(rows, weight)
  return tf.reshape(product, [...x.shape.slice(0, -1), -1]) as T
}

export interface GruWeights {
  input: tf.Tensor // [features, 6 hidden]
  bias: tf.Tensor // [6 hidden]
  recurrent: tf.Tensor // [2, hidden, 3 hidden]
}

/** [batch, time, features] to [batch, time, 2 hidden]. */
export function biGruLayer(x: tf.Tensor3D, lengths: tf.Tensor1D, weights: GruWeights): tf.Tensor3D {
  return biGru(linear(x, weights.input, weights.bias), weights.recurrent as tf.Tensor3D, lengths)
}

/** Rounds a size up, so that tensors come in few shapes and the GPU can reuse their buffers. */
export function bucket(size: number, smallest: number): number {
  const step = Math.max(smallest, 2 ** Math.floor(Math.log2(size) - 3))
  return Math.ceil(size / step) * step
}
