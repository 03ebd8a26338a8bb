// The kernels that serving adds to the wasm backend. The SIMD routines share tfjs's own memory, so
// they read and write tensors where they lie.

import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm'
import type { TensorInfo } from '@tensorflow/tfjs-core'
import { BI_GRU, type BiGruInputs } from '../gru.ts'
import { LSTM, type LstmOp } from '../lstm.ts'
import { register } from '../register.ts'
import {
  CHOICE_FLOATS,
  SELECT_NEXT,
  type SelectAttrs,
  type SelectInputs,
  stepSizes,
} from '../select.ts'
import { runBiGru } from './gru.ts'
import { lstmCall } from './lstm.ts'
import { type Call, type Caller, loadRoutines } from './routines.ts'
import { speedUpStockOps } from './stock-ops.ts'

export async function registerWasmKernels(backend: BackendWasm): Promise<void> {
  const call = await inPlaceCaller(backend)
  register('wasm', BI_GRU, ({ inputs }: { inputs: BiGruInputs }) => runBiGru(call, inputs))
  register('wasm', LSTM, (op: LstmOp) => call(lstmCall(op))[0]!)
  register('wasm', SELECT_NEXT, (op: { inputs: SelectInputs; attrs: SelectAttrs }) => {
    return call(selectCall(op.inputs, op.attrs))[0]!
  })
  speedUpStockOps(call)
}

function selectCall(inputs: SelectInputs, { width, idCount }: SelectAttrs): Call {
  const { beams, vocabulary, tokens } = stepSizes(inputs)
  return {
    routine: 'selectNext',
    inputs: [inputs.logits, inputs.attention, inputs.copyGate, inputs.prior, inputs.ids],
    outputShapes: [[CHOICE_FLOATS * width + beams]],
    scratchFloats: idCount + 4,
    sizes: [beams, vocabulary, tokens, idCount, width],
  }
}

async function inPlaceCaller(backend: BackendWasm): Promise<Caller> {
  // Emscripten keeps its instance's exports in `asm`, which tfjs's types leave out.
  const { asm } = backend.wasm as unknown as { asm: { memory: WebAssembly.Memory } }
  const routines = await loadRoutines(asm.memory)
  const addressOf = ({ dataId }: TensorInfo): number => backend.getMemoryOffset(dataId)

  return ({ routine, inputs, outputShapes, scratchFloats, sizes }) => {
    const outputs = outputShapes.map((shape) => backend.makeOutput(shape, 'float32'))
    const scratch = backend.makeOutput([scratchFloats], 'float32')
    routines[routine](...[...inputs, ...outputs, scratch].map(addressOf), ...sizes)
    backend.disposeData(scratch.dataId)
    return outputs
  }
}
