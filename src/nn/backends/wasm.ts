// Starts tfjs's wasm backend, with SIMD and on one thread, and adds the fused kernels.

import { type BackendWasm, setWasmPaths } from '@tensorflow/tfjs-backend-wasm'
import * as tf from '@tensorflow/tfjs-core'
import { registerWasmKernels } from '../kernels/wasm/kernels.ts'

let ready = false

export async function activateWasm(): Promise<void> {
  if (!ready) configure()
  if (!(await tf.setBackend('wasm'))) throw new Error('WebAssembly with SIMD could not be started.')
  if (!ready) await registerWasmKernels(tf.backend() as BackendWasm)
  ready = true
}

function configure(): void {
  // The fused kernels need SIMD and unshared memory, so only one of tfjs's three binaries will do.
  tf.env().set('WASM_HAS_SIMD_SUPPORT', true)
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false)
  // In Node, tfjs finds the binary beside its own code. Elsewhere the bundler says where it is.
  if (tf.env().getBool('IS_NODE')) return
  const { href } = new URL(
    '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?no-inline',
    import.meta.url,
  )
  setWasmPaths({
    'tfjs-backend-wasm.wasm': href,
    'tfjs-backend-wasm-simd.wasm': href,
    'tfjs-backend-wasm-threaded-simd.wasm': href,
  })
}
