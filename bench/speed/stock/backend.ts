// tfjs's backends as they come.

import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm'
import simd from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url'
import * as tf from '@tensorflow/tfjs-core'
import type * as ours from '../../../src/nn/backends/backend.ts'

export { GpuFault } from '../../../src/nn/backends/faults.ts'

export const activateBackend: typeof ours.activateBackend = async (wanted = 'wasm') => {
  if (wanted === 'webgpu') await import('@tensorflow/tfjs-backend-webgpu')
  // Without cross-origin isolation, tfjs asks only for the one-thread SIMD binary.
  setWasmPaths({
    'tfjs-backend-wasm.wasm': simd,
    'tfjs-backend-wasm-simd.wasm': simd,
    'tfjs-backend-wasm-threaded-simd.wasm': simd,
  })
  if (!(await tf.setBackend(wanted))) throw new Error(`tfjs could not start ${wanted}.`)
  return wanted
}

export const checked: typeof ours.checked = (work) => work()
