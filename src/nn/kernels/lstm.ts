// A whole LSTM pass as one op, with its gradient. Each backend registers its own kernels for it.

import * as tf from '@tensorflow/tfjs-core'

export const LSTM = 'Lstm'
export const LSTM_GRAD = 'LstmGrad'

/** A trace has these planes, each [batch, time, hidden]: the states, the cells and the four gates. */
export const TRACE_PLANES = 6

/** The kernel gives [planes, batch, time, hidden]: the states alone, or a whole trace. */
export interface LstmOp {
  inputs: Record<'projected' | 'recurrent' | 'lengths', tf.TensorInfo>
  attrs: { backward: boolean; planes: number }
}

/** `transposed` is the recurrent weights, [4 * hidden, hidden]. The kernel gives dProjected. */
export interface LstmGradOp {
  inputs: Record<'dStates' | 'trace' | 'transposed' | 'lengths', tf.TensorInfo>
  attrs: { backward: boolean }
}

export type LstmState = Record<'hidden' | 'cell', tf.Tensor2D>

const HIDDEN_STEP = 16
const MAX_HIDDEN = 256

/** One step in plain ops. `projected` is [rows, 4 * hidden], laid out as for `lstm`. */
export function lstmCell(projected: tf.Tensor, state: LstmState, recurrent: tf.Tensor): LstmState {
  return tf.tidy(() => {
    const sums = tf.add(projected, tf.matMul(state.hidden, recurrent))
    const [input, forget, output, candidate] = tf.split(sums, 4, 1)
    const cell = tf.add<tf.Tensor2D>(
      tf.mul(tf.sigmoid(forget!), state.cell),
      tf.mul(tf.sigmoid(input!), tf.tanh(candidate!)),
    )
    return { hidden: tf.mul<tf.Tensor2D>(tf.sigmoid(output!), tf.tanh(cell)), cell }
  })
}

/**
 * Runs `lstmCell` along each sequence from a zero state; if `backward`, from its last step.
 *
 * @param projected [batch, time, 4 * hidden]: x·W + b for input, forget, output and candidate
 * @param recurrent [hidden, 4 * hidden]
 * @param lengths [batch], int32
 * @returns [batch, time, hidden], zero past each length
 */
export function lstm(
  projected: tf.Tensor3D,
  recurrent: tf.Tensor,
  lengths: tf.Tensor1D,
  backward = false,
): tf.Tensor3D {
  const shape = stateShape(projected, recurrent, lengths)
  const engine = tf.engine()
  const run = (planes: number): tf.Tensor =>
    engine.runKernel(LSTM, { projected, recurrent, lengths }, { backward, planes })
  if (!engine.isTapeOn()) return tf.tidy(() => tf.reshape<tf.Rank.R3>(run(1), shape))

  return tf.customGrad<tf.Tensor3D>((_projected, _recurrent, save) => {
    const trace = run(TRACE_PLANES)
    const states = tf.reshape<tf.Rank.R3>(tf.slice(trace, 0, 1), shape)
    ;(save as tf.GradSaveFunc)([states, trace, recurrent, lengths])
    return { value: states, gradFunc: (dStates, saved) => gradients(dStates, saved, backward) }
  })(projected, recurrent)
}

function gradients(dStates: tf.Tensor, saved: tf.Tensor[], backward: boolean): tf.Tensor[] {
  const [states, trace, recurrent, lengths] = saved as [
    tf.Tensor3D,
    tf.Tensor,
    tf.Tensor,
    tf.Tensor,
  ]
  const [batch, time, hidden] = states.shape
  const inputs = { dStates, trace, transposed: tf.transpose(recurrent), lengths }
  const dProjected = tf.engine().runKernel<tf.Tensor>(LSTM_GRAD, inputs, { backward })
  // The state that each step started from is its neighbour's, or zero at the end of the sequence.
  const edge = tf.zeros([batch, 1, hidden])
  const padded = tf.concat(backward ? [states, edge] : [edge, states], 1)
  const previous = tf.reshape(tf.slice(padded, [0, Number(backward)], [batch, time]), [-1, hidden])
  return [dProjected, tf.matMul(previous, tf.reshape(dProjected, [-1, 4 * hidden]), true)]
}

// The kernels address raw memory, where a wrong shape would give wrong numbers and no error.
function stateShape(
  projected: tf.Tensor3D,
  recurrent: tf.Tensor,
  lengths: tf.Tensor,
): [number, number, number] {
  const [batch, time] = projected.shape
  const hidden = recurrent.shape[0]!
  tf.util.assert(
    hidden % HIDDEN_STEP === 0 && hidden <= MAX_HIDDEN,
    () => `lstm needs a multiple of ${HIDDEN_STEP} units, up to ${MAX_HIDDEN}, not ${hidden}.`,
  )
  tf.util.assertShapesMatch(projected.shape, [batch, time, 4 * hidden], 'lstm, projected:')
  tf.util.assertShapesMatch(recurrent.shape, [hidden, 4 * hidden], 'lstm, recurrent:')
  tf.util.assertShapesMatch(lengths.shape, [batch], 'lstm, lengths:')
  tf.util.assert(lengths.dtype === 'int32', () => 'lstm needs int32 lengths.')
  return [batch, time, hidden]
}
