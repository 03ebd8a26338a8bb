// What a device's speeds mean for the choice of backend. This file is light.

import type { Backend, Speeds } from './api.ts'

export { describeAdapter, type Adapter } from '../nn/backends/adapter.ts'

/** On WebGPU, this many overlapping calls share each dispatch. */
export const BATCH_SIZE = 32

export function fasterBackend(speeds: Speeds | undefined, kind: 'single' | 'batch'): Backend {
  const { wasm, webgpu } = speeds ?? {}
  return wasm && webgpu && webgpu[kind] < wasm ? 'webgpu' : 'wasm'
}

/** How many calls to keep under way in a long run: on WebGPU, one batch that runs and one being read. */
export function callsAtOnce(backend: Backend | undefined): number {
  return backend === 'webgpu' ? 2 * BATCH_SIZE : 1
}
