// One step of a GRU in plain ops, in the form of Cho et al. (2014): the reset gate is applied
// before the recurrent product.

import * as tf from '@tensorflow/tfjs-core'

export interface RecurrentWeights {
  /** [hidden, 2 * hidden]: the reset gate's columns, then the update gate's. */
  gates: tf.Tensor2D
  /** [hidden, hidden] */
  candidate: tf.Tensor2D
}

/** `projected` is x·W + b, [rows, 3 * hidden], with columns for reset, update and candidate. */
export function gruCell(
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
