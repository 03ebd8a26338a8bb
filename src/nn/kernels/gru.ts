// A whole bidirectional GRU pass as one op. Each backend registers its own kernel for it, and
// training adds two more: a pass that keeps its gates, and the backward pass that reads them.

import * as tf from '@tensorflow/tfjs-core'

export const BI_GRU = 'BiGru'
export const BI_GRU_TRACED = 'BiGruTraced'
export const BI_GRU_GRAD = 'BiGruGrad'

export type BiGruInputs = Record<'projected' | 'recurrent' | 'lengths', tf.TensorInfo>
/** `trace` holds the gates of every step, laid out as the backend that made it likes. */
export type BiGruGradInputs = Record<
  'dStates' | 'states' | 'trace' | 'recurrent' | 'lengths',
  tf.TensorInfo
>

const HIDDEN_STEP = 16
const MAX_HIDDEN = 256

/**
 * Runs `gruCell` along each sequence in both directions, from a zero state.
 *
 * @param projected [batch, time, 6 * hidden]: x·W + b for the forward direction, then the backward
 * @param recurrent [2, hidden, 3 * hidden], with columns for reset, update and candidate
 * @param lengths [batch], int32
 * @returns [batch, time, 2 * hidden]: forward then backward state, zero past each length
 */
export function biGru(
  projected: tf.Tensor3D,
  recurrent: tf.Tensor3D,
  lengths: tf.Tensor1D,
): tf.Tensor3D {
  checkShapes(projected, recurrent, lengths)
  const engine = tf.engine()
  if (!engine.isTapeOn()) return engine.runKernel(BI_GRU, { projected, recurrent, lengths })

  return tf.customGrad((_projected, _recurrent, save) => {
    const [states, trace] = engine.runKernel<Pair>(BI_GRU_TRACED, { projected, recurrent, lengths })
    ;(save as tf.GradSaveFunc)([states, trace, recurrent, lengths])
    return { value: states, gradFunc: backward }
  })(projected, recurrent)
}

type Pair = [tf.Tensor3D, tf.Tensor3D]

function backward(dStates: tf.Tensor, [states, trace, recurrent, lengths]: tf.Tensor[]): Pair {
  const inputs = { dStates, states, trace, recurrent, lengths } as tf.NamedTensorMap
  return tf.engine().runKernel(BI_GRU_GRAD, inputs)
}

/** The sizes of a pass, from its recurrent weights and any tensor with a row for each step. */
export function passSizes(
  steps: tf.TensorInfo,
  recurrent: tf.TensorInfo,
): { batch: number; time: number; hidden: number } {
  return { batch: steps.shape[0]!, time: steps.shape[1]!, hidden: recurrent.shape[1]! }
}

export function fitsKernels(hidden: number): boolean {
  return hidden % HIDDEN_STEP === 0 && hidden <= MAX_HIDDEN
}

// The kernels address raw memory, where a wrong shape would give wrong numbers and no error.
function checkShapes(projected: tf.Tensor, recurrent: tf.Tensor, lengths: tf.Tensor): void {
  const { batch, time, hidden } = passSizes(projected, recurrent)
  tf.util.assert(
    fitsKernels(hidden),
    () => `biGru needs a multiple of ${HIDDEN_STEP} units, up to ${MAX_HIDDEN}, not ${hidden}.`,
  )
  tf.util.assertShapesMatch(projected.shape, [batch, time, 6 * hidden], 'biGru, projected:')
  tf.util.assertShapesMatch(recurrent.shape, [2, hidden, 3 * hidden], 'biGru, recurrent:')
  tf.util.assertShapesMatch(lengths.shape, [batch], 'biGru, lengths:')
  tf.util.assert(lengths.dtype === 'int32', () => 'biGru needs int32 lengths.')
}
