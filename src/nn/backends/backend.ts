// Chooses where the networks run, in a page, a worker or Node. Each backend's code is loaded only
// when it is used. tfjs has one active backend, so the choice holds for the whole thread.

import * as tf from '@tensorflow/tfjs-core'
import { findAdapter } from './adapter.ts'
import { type FaultCheck, watchFaults } from './faults.ts'
import { givesKnownAnswers } from './known-answer.ts'

export { GpuFault } from './faults.ts'

export type BackendName = 'webgpu' | 'wasm'

let gpu: { software: boolean; findFault: FaultCheck } | undefined
let lastActivation: Promise<unknown> = Promise.resolve()

/**
 * Returns the backend now in use. By default that is WebGPU on a hardware adapter in a browser,
 * and otherwise wasm. Asking for WebGPU also accepts Node and a software adapter, but still gives
 * wasm where WebGPU is missing, computes wrongly or has failed before.
 */
export function activateBackend(wanted?: BackendName): Promise<BackendName> {
  const activation = lastActivation.then(() => activate(wanted))
  lastActivation = activation.catch(() => undefined)
  return activation
}

/**
 * Rejects with a `GpuFault` if WebGPU has raised an error or lost its device by the time `work`
 * ends. The caller should then activate wasm, upload its weights anew and retry.
 */
export async function checked<T>(work: () => Promise<T>): Promise<T> {
  const findFault = tf.getBackend() === 'webgpu' ? gpu?.findFault : undefined
  const [outcome] = await Promise.allSettled([Promise.resolve().then(work)])
  const fault = await findFault?.()
  if (fault) throw fault
  if (outcome.status === 'rejected') throw outcome.reason
  return outcome.value
}

async function activate(wanted?: BackendName): Promise<BackendName> {
  const forced = wanted === 'webgpu'
  const tryGpu = forced || (!wanted && !tf.env().getBool('IS_NODE'))
  if (tryGpu && (await activateWebGpu(forced).catch(() => false))) return 'webgpu'
  const { activateWasm } = await import('./wasm.ts')
  await activateWasm()
  return 'wasm'
}

async function activateWebGpu(acceptSoftware: boolean): Promise<boolean> {
  // A failed device is not replaced: tfjs would copy its tensors to the new one without a word.
  if (gpu) {
    const usable = (acceptSoftware || !gpu.software) && !(await gpu.findFault())
    return usable && tf.setBackend('webgpu')
  }

  const adapter = await findAdapter()
  // A GPU emulated in software is many times slower than wasm.
  const software = adapter?.info.isFallbackAdapter ?? false
  if (!adapter || (software && !acceptSoftware)) return false

  const { startWebGpu } = await import('./webgpu.ts')
  const device = await startWebGpu(adapter)
  const findFault = watchFaults(device)
  if (!(await givesKnownAnswers().catch(() => false)) || (await findFault())) {
    device.destroy()
    return false
  }
  gpu = { software, findFault }
  return true
}
