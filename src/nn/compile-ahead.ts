// WebGPU compiles each shader when it is first run, one after another. A rehearsal has them all
// compiled side by side.

import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu'
import * as tf from '@tensorflow/tfjs-core'
import { GpuFault } from './backends/backend.ts'

const rehearsed = new WeakSet<object>()

/**
 * Once for each `model`, and only on WebGPU, runs `rehearse` with ops that compile their shaders and
 * compute nothing. It must read no tensor. No other op may run until this is done.
 */
export async function compileAhead(model: object, rehearse: () => void): Promise<void> {
  if (tf.getBackend() !== 'webgpu' || rehearsed.has(model)) return
  rehearsed.add(model)
  tf.env().set('WEBGPU_ENGINE_COMPILE_ONLY', true)
  try {
    tf.tidy(rehearse)
  } finally {
    tf.env().set('WEBGPU_ENGINE_COMPILE_ONLY', false)
    await (tf.backend() as WebGPUBackend).checkCompileCompletionAsync().catch((cause: unknown) => {
      throw new GpuFault('WebGPU could not compile a shader.', { cause })
    })
  }
}
