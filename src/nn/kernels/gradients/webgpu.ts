// The kernels that training adds to the WebGPU backend.

import { BI_GRU_GRAD, BI_GRU_TRACED } from '../gru.ts'
import { LOOKUP_GRAD } from '../lookup.ts'
import { LSTM_GRAD } from '../lstm.ts'
import { register } from '../register.ts'
import { biGruGrad, biGruTraced } from './webgpu-gru.ts'
import { lookupGrad } from './webgpu-lookup.ts'
import { lstmGrad } from './webgpu-lstm.ts'
import { mendMatMul } from './webgpu-matmul.ts'

export function registerWebGpuTraining(): void {
  mendMatMul()
  register('webgpu', BI_GRU_TRACED, biGruTraced)
  register('webgpu', BI_GRU_GRAD, biGruGrad)
  register('webgpu', LSTM_GRAD, lstmGrad)
  register('webgpu', LOOKUP_GRAD, lookupGrad)
}
