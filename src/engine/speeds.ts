// What a device's speeds mean for the choice of backend. This file is light.

import type { Backend } from './api.ts'

export { describeAdapter, type Adapter } from '../nn/backends/adapter.ts'

/** What an engine measured on its device: the network's milliseconds for a typical article. */
export interface Speeds {
  /** The WebGPU adapter's name. */
  adapter: string
  /** Both are left out if the GPU failed. */
  wasm?: number
  webgpu?: { single: number; batch: number }
}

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
