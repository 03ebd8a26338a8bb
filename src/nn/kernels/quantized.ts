// Matrices in the form that a backend multiplies fastest. On wasm that is 16-bit integers, at twice
// the speed of floats and good to about four digits. Other backends keep the floats.

import * as tf from '@tensorflow/tfjs-core'
import { canFuse } from './register.ts'

export const QUANTIZE = 'Quantize'
export const INTEGER_PRODUCT = 'IntegerProduct'

export type IntegerProductInputs = { x: tf.TensorInfo; matrix: tf.TensorInfo; bias?: tf.TensorInfo }

/** The kernels work on this many columns at a time. */
const PANEL = 16

/**
 * `matrix` is [depth, columns] or a batch of such. The result has the same shape, but serves only as
 * the weights of `linear`, `biGru` and `gruCell`. It is `matrix` itself where nothing is gained.
 */
export function quantize<T extends tf.Tensor>(matrix: T): T {
  const [depth, columns] = matrix.shape.slice(-2) as [number, number]
  const fits = depth > 1 && columns % PANEL === 0
  return fits && canFuse(QUANTIZE) ? tf.engine().runKernel<T>(QUANTIZE, { matrix }) : matrix
}

export function isQuantized({ dtype }: tf.TensorInfo): boolean {
  return dtype === 'int32'
}

/** x · matrix + bias. A batch of matrices goes with the first axis of `x`. */
export function integerProduct<T extends tf.Tensor>(x: T, matrix: tf.Tensor, bias?: tf.Tensor): T {
  const { assertShapesMatch } = tf.util
  const columns = matrix.shape.at(-1)!
  const batch = x.shape.slice(0, matrix.rank - 2)
  assertShapesMatch(matrix.shape, [...batch, x.shape.at(-1)!, columns], 'integerProduct, matrix:')
  if (bias) assertShapesMatch(bias.shape, [columns], 'integerProduct, bias:')
  return tf.engine().runKernel(INTEGER_PRODUCT, bias ? { x, matrix, bias } : { x, matrix })
}
