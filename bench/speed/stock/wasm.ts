// tfjs's backends as they come. The engine takes whichever this build is for to be its processor.

import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm'
import simd from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url'
import * as tf from '@tensorflow/tfjs-core'

declare const STOCK_BACKEND: 'wasm' | 'webgpu'

let starting: Promise<void> | undefined

export function activateWasm(): Promise<void> {
  return (starting ??= start())
}

async function start(): Promise<void> {
  if (STOCK_BACKEND === 'webgpu') await import('@tensorflow/tfjs-backend-webgpu')
  // Without cross-origin isolation, tfjs asks only for the one-thread SIMD binary.
  setWasmPaths({
    'tfjs-backend-wasm.wasm': simd,
    'tfjs-backend-wasm-simd.wasm': simd,
    'tfjs-backend-wasm-threaded-simd.wasm': simd,
  })
  if (!(await tf.setBackend(STOCK_BACKEND)))
    throw new Error(`tfjs could not start ${STOCK_BACKEND}.`)
}
