// The recurrent passes on tfjs's WebGPU backend, which only training uses.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import { BI_GRU, type BiGruInputs } from '../gru.ts'
import { LSTM } from '../lstm.ts'
import { register } from '../register.ts'
import { runBiGru } from './gru.ts'
import { lstmKernel } from './lstm.ts'

export function registerWebGpuKernels(): void {
  register('webgpu', BI_GRU, (call: { backend: WebGPUBackend; inputs: BiGruInputs }) =>
    runBiGru(call.backend, call.inputs, false),
  )
  register('webgpu', LSTM, lstmKernel)
}
