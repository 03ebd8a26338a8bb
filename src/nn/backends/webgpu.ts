// Starts tfjs's WebGPU backend on a new device, for training, and adds the fused kernels.

import * as tf from '@tensorflow/tfjs-core'
import { registerWebGpuKernels } from '../kernels/webgpu/kernels.ts'
import { PooledBackend } from './pooled-backend.ts'

export async function startWebGpu(adapter: GPUAdapter): Promise<GPUDevice> {
  const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits
  const device = await adapter.requestDevice({
    requiredLimits: { maxBufferSize, maxStorageBufferBindingSize },
  })
  // tfjs's own factory would ask for an adapter again, and might get another or none.
  if (tf.findBackendFactory('webgpu')) tf.removeBackend('webgpu')
  tf.registerBackend('webgpu', () => new PooledBackend(device, adapter.info))
  registerWebGpuKernels()
  await tf.setBackend('webgpu')
  return device
}
