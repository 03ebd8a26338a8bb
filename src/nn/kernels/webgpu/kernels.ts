// The kernels that serving adds to the WebGPU backend.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import { BI_GRU, type BiGruInputs } from '../gru.ts'
import { LSTM } from '../lstm.ts'
import { register } from '../register.ts'
import { SELECT_NEXT } from '../select.ts'
import { runBiGru } from './gru.ts'
import { lstmKernel } from './lstm.ts'
import { selectKernel } from './select.ts'

export function registerWebGpuKernels(): void {
  register('webgpu', BI_GRU, (call: { backend: WebGPUBackend; inputs: BiGruInputs }) =>
    runBiGru(call.backend, call.inputs, false),
  )
  register('webgpu', LSTM, lstmKernel)
  register('webgpu', SELECT_NEXT, selectKernel)
}
