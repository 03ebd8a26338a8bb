// The LSTM pass in plain tfjs ops: what the tests hold its kernels to.

import * as tf from '@tensorflow/tfjs-core'
import { lstmCell, type LstmState } from './lstm.ts'

export function plainLstm(
  projected: tf.Tensor3D,
  recurrent: tf.Tensor,
  lengths: tf.Tensor1D,
  backward = false,
): tf.Tensor3D {
  const [batch, time] = projected.shape
  return tf.tidy(() => {
    const inputs = tf.unstack(projected, 1)
    const zeros = tf.zeros<tf.Rank.R2>([batch, recurrent.shape[0]!])
    const states: tf.Tensor2D[] = []
    let state: LstmState = { hidden: zeros, cell: zeros }
    for (let step = 0; step < time; step++) {
      const position = backward ? time - 1 - step : step
      const inside = tf.cast(tf.greater(tf.expandDims(lengths, 1), position), 'float32')
      const { hidden, cell } = lstmCell(inputs[position]!, state, recurrent)
      state = { hidden: tf.mul(hidden, inside), cell: tf.mul(cell, inside) }
      states[position] = state.hidden
    }
    return tf.stack(states, 1) as tf.Tensor3D
  })
}
