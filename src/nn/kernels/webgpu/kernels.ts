// The kernels that serving adds to the WebGPU backend.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import { ATTENTION } from '../attention.ts'
import { GRU_CELL } from '../gru-cell.ts'
import { BI_GRU, type BiGruInputs } from '../gru.ts'
import { LSTM } from '../lstm.ts'
import { register } from '../register.ts'
import { SELECT_NEXT } from '../select.ts'
import { gruCellKernel, runBiGru } from './gru.ts'
import { lstmKernel } from './lstm.ts'
import { selectKernel } from './select.ts'
import { attentionKernel } from './softmax.ts'

export function registerWebGpuKernels(): void {
  register('webgpu', BI_GRU, (call: { backend: WebGPUBackend; inputs: BiGruInputs }) =>
    runBiGru(call.backend, call.inputs, false),
  )
  register('webgpu', GRU_CELL, gruCellKernel)
  register('webgpu', LSTM, lstmKernel)
  register('webgpu', ATTENTION, attentionKernel)
  register('webgpu', SELECT_NEXT, selectKernel)
}
