// The GRU's ops as calls to their SIMD routines.

import * as tf from '@tensorflow/tfjs-core'
import type { GruCellInputs } from '../gru-cell.ts'
import { type BiGruInputs, passSizes } from '../gru.ts'
import { isQuantized } from '../quantized.ts'
import { type Call, type Caller, gruScratch } from './routines.ts'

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
    scratchFloats: gruScratch(hidden),
    sizes: [batch, time, hidden, Number(isQuantized(recurrent)), Number(keepGates)],
  }
}

export function gruCellCall({ inputs }: { inputs: GruCellInputs }): Call {
  const { projected, state, recurrent } = inputs
  const [rows, hidden] = state.shape as [number, number]
  return {
    routine: 'gruCell',
    inputs: [projected, state, recurrent],
    outputShapes: [state.shape],
    scratchFloats: gruScratch(hidden),
    sizes: [rows, hidden, Number(isQuantized(recurrent))],
  }
}
