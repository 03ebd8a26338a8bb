// Starts a backend that can train: tfjs's own gradients, and those of the fused kernels.

import '@tensorflow/tfjs'
import * as tf from '@tensorflow/tfjs-core'
import { createRequire } from 'node:module'
import { findAdapter } from '../nn/backends/adapter.ts'
import { givesKnownAnswers } from '../nn/backends/known-answer.ts'
import { registerHostTraining } from '../nn/kernels/gradients/host.ts'
import { registerWebGpuTraining } from '../nn/kernels/gradients/webgpu.ts'
import { registerSumGradient } from './sum-gradient.ts'

export type TrainingBackend = 'tensorflow' | 'webgpu' | 'cpu'

const TENSORFLOW = '../../.tensorflow/node_modules/@tensorflow/tfjs-node'

const started = new Set<TrainingBackend>()

/** `threads` applies to TensorFlow's own ops. `cpu` is plain JavaScript, fit only for tests. */
export async function activateTrainingBackend(
  name: TrainingBackend,
  threads: number,
): Promise<void> {
  if (started.has(name)) {
    await tf.setBackend(name)
    return
  }
  started.add(name)
  if (name === 'webgpu') return activateWebGpu()
  if (name === 'tensorflow') loadTensorFlow(threads)
  await tf.setBackend(name)
  await registerHostTraining(name)
}

function loadTensorFlow(threads: number): void {
  // TensorFlow reads these once, as it loads.
  process.env.TF_NUM_INTRAOP_THREADS = process.env.OMP_NUM_THREADS = String(threads)
  process.env.TF_NUM_INTEROP_THREADS = '1'
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2'
  const require = createRequire(import.meta.url)
  // tfjs-node still calls these two, which Node 23 removed.
  Object.assign(require('node:util'), {
    isArray: Array.isArray,
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
  })
  try {
    require(TENSORFLOW)
  } catch (cause) {
    throw new Error('TensorFlow could not be loaded. Run `npm run train:setup` first.', { cause })
  }
}

async function activateWebGpu(): Promise<void> {
  const adapter = await findAdapter()
  if (!adapter) {
    throw new Error(
      'WebGPU found no adapter. On Linux it needs a Vulkan driver and libvulkan.so.1. ' +
        'With no GPU, run `npm run train:setup` and train on the tensorflow backend.',
    )
  }
  const { startWebGpu } = await import('../nn/backends/webgpu.ts')
  const device = await startWebGpu(adapter)
  device.addEventListener('uncapturederror', ({ error }) => abort(error.message))
  void device.lost.then(({ message }) => abort(message))
  registerWebGpuTraining()
  registerSumGradient()
  tf.env().set('WEBGPU_DEFERRED_SUBMIT_BATCH_SIZE', 60)
  if (!(await givesKnownAnswers())) throw new Error('This GPU gives wrong answers to a known test.')
}

/** After a WebGPU error the run would go on learning from stale numbers, so it must end. */
function abort(message: string): void {
  process.nextTick(() => {
    throw new Error(`WebGPU failed: ${message}`)
  })
}
