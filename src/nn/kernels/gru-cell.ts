// One step of a GRU, in the form of Cho et al. (2014): the reset gate is applied before the
// recurrent product.

import * as tf from '@tensorflow/tfjs-core'
import { fitsKernels } from './gru.ts'
import { isQuantized } from './quantized.ts'
import { canFuse } from './register.ts'

export const GRU_CELL = 'GruCell'

export type GruCellInputs = Record<'projected' | 'state' | 'recurrent', tf.TensorInfo>

export interface RecurrentWeights {
  /** [hidden, 2 * hidden]: the reset gate's columns, then the update gate's. */
  gates: tf.Tensor2D
  /** [hidden, hidden] */
  candidate: tf.Tensor2D
}

/**
 * `projected` is x·W + b, [rows, 3 * hidden], and `recurrent` is [hidden, 3 * hidden]. Both have
 * columns for reset, update and candidate.
 */
export function gruCell(
  projected: tf.Tensor2D,
  state: tf.Tensor2D,
  recurrent: tf.Tensor2D,
): tf.Tensor2D {
  const [rows, hidden] = state.shape
  tf.util.assertShapesMatch(projected.shape, [rows, 3 * hidden], 'gruCell, projected:')
  tf.util.assertShapesMatch(recurrent.shape, [hidden, 3 * hidden], 'gruCell, recurrent:')
  // Quantised weights have no plain form, and their kernel takes any number of panels.
  return isQuantized(recurrent) || (fitsKernels(hidden) && canFuse(GRU_CELL))
    ? tf.engine().runKernel(GRU_CELL, { projected, state, recurrent })
    : tf.tidy(() => plainGruCell(projected, state, splitRecurrent(recurrent)))
}

export function splitRecurrent(recurrent: tf.Tensor): RecurrentWeights {
  const hidden = recurrent.shape[0]!
  const [gates, candidate] = tf.split(recurrent, [2 * hidden, hidden], 1) as Pair
  return { gates, candidate }
}

export function plainGruCell(
  projected: tf.Tensor2D,
  state: tf.Tensor2D,
  recurrent: RecurrentWeights,
): tf.Tensor2D {
  return tf.tidy(() => {
    const hidden = state.shape[1]
    const [toGates, toCandidate] = tf.split(projected, [2 * hidden, hidden], 1) as Pair
    const gates = tf.sigmoid(tf.add(toGates, tf.matMul(state, recurrent.gates)))
    const [reset, update] = tf.split(gates, 2, 1) as Pair
    const candidate = tf.tanh(
      tf.add(toCandidate, tf.matMul(tf.mul(reset, state), recurrent.candidate)),
    )
    return tf.add<tf.Tensor2D>(candidate, tf.mul(update, tf.sub(state, candidate)))
  })
}

type Pair = [tf.Tensor2D, tf.Tensor2D]
