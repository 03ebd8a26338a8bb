// The bidirectional GRU as a call to its SIMD routine.

import * as tf from '@tensorflow/tfjs-core'
import { type BiGruInputs, passSizes } from '../gru.ts'
import type { Call, Caller } from './routines.ts'

export function runBiGru(call: Caller, inputs: BiGruInputs): tf.TensorInfo {
  const [states, trace] = call(biGruCall(inputs, false))
  tf.backend().disposeData(trace!.dataId)
  return states!
}

/** The call's outputs are the states and the trace, which is empty without `keepGates`. */
export function biGruCall(inputs: BiGruInputs, keepGates: boolean): Call {
  const { projected, recurrent, lengths } = inputs
  const { batch, time, hidden } = passSizes(projected, recurrent)
  return {
    routine: 'biGru',
    inputs: [projected, recurrent, lengths],
    outputShapes: [[batch, time, 2 * hidden], keepGates ? projected.shape : [0]],
    scratchFloats: hidden * (3 * hidden + 5),
    sizes: [batch, time, hidden, Number(keepGates)],
  }
}
