// The kernels that serving adds to the wasm backend. The SIMD routines share tfjs's own memory, so
// they read and write tensors where they lie.

import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm'
import type { TensorInfo } from '@tensorflow/tfjs-core'
import { ATTENTION, type AttentionInputs } from '../attention.ts'
import { GRU_CELL } from '../gru-cell.ts'
import { BI_GRU, type BiGruInputs } from '../gru.ts'
import { LSTM } from '../lstm.ts'
import { INTEGER_PRODUCT, QUANTIZE } from '../quantized.ts'
import { register } from '../register.ts'
import {
  CHOICE_FLOATS,
  SELECT_NEXT,
  type SelectAttrs,
  type SelectInputs,
  stepSizes,
} from '../select.ts'
import { gruCellCall, runBiGru } from './gru.ts'
import { lstmCall } from './lstm.ts'
import { integerProductCall, quantizeCall } from './quantized.ts'
import { type Call, type Caller, loadRoutines } from './routines.ts'
import { speedUpStockOps } from './stock-ops.ts'

export async function registerWasmKernels(backend: BackendWasm): Promise<void> {
  const call = await inPlaceCaller(backend)
  register('wasm', BI_GRU, ({ inputs }: { inputs: BiGruInputs }) => runBiGru(call, inputs))
  const registerCall = <Op extends { inputs: unknown }>(
    name: string,
    callOf: (op: Op) => Call,
  ): void => register('wasm', name, (op) => call(callOf(op as unknown as Op))[0]!)
  registerCall(GRU_CELL, gruCellCall)
  registerCall(LSTM, lstmCall)
  registerCall(ATTENTION, attentionCall)
  registerCall(SELECT_NEXT, selectCall)
  registerCall(QUANTIZE, quantizeCall)
  registerCall(INTEGER_PRODUCT, integerProductCall)
  speedUpStockOps(call)
}

function attentionCall({ inputs }: { inputs: AttentionInputs }): Call {
  const { scores, bias, bonus, lastIds, previousIds } = inputs
  return {
    routine: 'attention',
    inputs: [scores, bias, bonus, lastIds, previousIds],
    outputShapes: [scores.shape],
    scratchFloats: scores.shape[2]! + 4,
    sizes: scores.shape,
  }
}

function selectCall({ inputs, attrs }: { inputs: SelectInputs; attrs: SelectAttrs }): Call {
  const { width, idCount } = attrs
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

  return ({ routine, inputs, outputShapes, outputType, scratchFloats, sizes }) => {
    const outputs = outputShapes.map((shape) => backend.makeOutput(shape, outputType ?? 'float32'))
    const scratch = backend.makeOutput([scratchFloats], 'float32')
    routines[routine](...[...inputs, ...outputs, scratch].map(addressOf), ...sizes)
    backend.disposeData(scratch.dataId)
    return outputs
  }
}
