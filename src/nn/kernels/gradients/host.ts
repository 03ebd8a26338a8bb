// Training kernels for the backends whose tensors lie in main memory: `tensorflow` and `cpu`.
// Tensors are copied to the SIMD routines and back.

import * as tf from '@tensorflow/tfjs-core'
import {
  BI_GRU,
  BI_GRU_GRAD,
  BI_GRU_TRACED,
  type BiGruGradInputs,
  type BiGruInputs,
  passSizes,
} from '../gru.ts'
import { LOOKUP_GRAD, type LookupGradAttrs, type LookupGradInputs } from '../lookup.ts'
import { LSTM, LSTM_GRAD, type LstmGradOp, type LstmOp } from '../lstm.ts'
import { register } from '../register.ts'
import { biGruCall, runBiGru } from '../wasm/gru.ts'
import { lstmCall, lstmGradCall } from '../wasm/lstm.ts'
import { type Call, type Caller, loadRoutines } from '../wasm/routines.ts'

const PAGE_BYTES = 65_536
const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT

export async function registerHostTraining(backendName: 'tensorflow' | 'cpu'): Promise<void> {
  const call = await copyingCaller()
  register(backendName, BI_GRU, ({ inputs }: { inputs: BiGruInputs }) => runBiGru(call, inputs))
  register(backendName, BI_GRU_TRACED, ({ inputs }: { inputs: BiGruInputs }) =>
    call(biGruCall(inputs, true)),
  )
  register(backendName, BI_GRU_GRAD, ({ inputs }: { inputs: BiGruGradInputs }) =>
    call(biGruGradCall(inputs)),
  )
  register(backendName, LSTM, (op: LstmOp) => call(lstmCall(op))[0]!)
  register(backendName, LSTM_GRAD, (op: LstmGradOp) => call(lstmGradCall(op))[0]!)
  register(backendName, LOOKUP_GRAD, lookupGrad)
}

function biGruGradCall({ dStates, states, trace, recurrent, lengths }: BiGruGradInputs): Call {
  const { batch, time, hidden } = passSizes(states, recurrent)
  return {
    routine: 'biGruGrad',
    inputs: [dStates, states, trace, recurrent, lengths],
    outputShapes: [trace.shape, recurrent.shape],
    scratchFloats: hidden * (3 * hidden + 3 + 3 * time),
    sizes: [batch, time, hidden],
  }
}

function lookupGrad(call: { inputs: LookupGradInputs; attrs: LookupGradAttrs }): tf.TensorInfo {
  const dRows = read(call.inputs.dRows)
  const ids = read(call.inputs.ids)
  const width = call.inputs.dRows.shape[1]!
  const dTable = new Float32Array(call.attrs.tableRows * width)
  for (let row = 0; row < ids.length; row++) {
    const start = ids[row]! * width
    for (let column = 0; column < width; column++) {
      dTable[start + column]! += dRows[row * width + column]!
    }
  }
  return write(dTable, [call.attrs.tableRows, width])
}

async function copyingCaller(): Promise<Caller> {
  const memory = new WebAssembly.Memory({ initial: 0 })
  const routines = await loadRoutines(memory)

  return ({ routine, inputs, outputShapes, scratchFloats, sizes }) => {
    let end = 0
    const reserve = (floats: number): number => {
      const address = end
      end += Math.ceil(floats / 16) * 16 * FLOAT_BYTES // each on a cache line of its own
      const missing = end - memory.buffer.byteLength
      if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES))
      return address
    }
    const sources = inputs.map((input) => {
      const values = read(input)
      const address = reserve(values.length)
      const View = input.dtype === 'int32' ? Int32Array : Float32Array
      new View(memory.buffer, address, values.length).set(values)
      return address
    })
    const targets = outputShapes.map((shape) => reserve(tf.util.sizeFromShape(shape)))
    routines[routine](...sources, ...targets, reserve(scratchFloats), ...sizes)
    return outputShapes.map((shape, index) => {
      const values = new Float32Array(memory.buffer, targets[index], tf.util.sizeFromShape(shape))
      return write(values.slice(), shape)
    })
  }
}

function read({ dataId }: tf.TensorInfo): tf.TypedArray {
  return tf.backend().readSync(dataId) as tf.TypedArray
}

function write(values: Float32Array, shape: number[]): tf.TensorInfo {
  return { dataId: tf.backend().write(values, shape, 'float32'), shape, dtype: 'float32' }
}
