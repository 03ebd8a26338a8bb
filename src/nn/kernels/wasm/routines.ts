// Loads the SIMD routines that `npm run build:kernels` compiles from ./assembly.

import type { TensorInfo } from '@tensorflow/tfjs-core'

type Routine = 'biGru' | 'biGruGrad' | 'selectNext'
export type Routines = Record<Routine, (...addressesThenSizes: number[]) => void>

/** A routine takes the addresses of its inputs, outputs and scratch space, and then `sizes`. */
export interface Call {
  routine: Routine
  inputs: TensorInfo[]
  outputShapes: number[][]
  scratchFloats: number
  sizes: number[]
}

/** Makes a call and returns its float32 outputs, which the caller frees. */
export type Caller = (call: Call) => TensorInfo[]

export async function loadRoutines(memory: WebAssembly.Memory): Promise<Routines> {
  // Inlined as a data: URL, the file would be refused by a strict Content-Security-Policy.
  const url = new URL('./build/kernels.wasm?no-inline', import.meta.url)
  const { instance } = await WebAssembly.instantiate(await readBytes(url), { env: { memory } })
  return instance.exports as Routines
}

async function readBytes(url: URL): Promise<BufferSource> {
  if (url.protocol === 'file:') return process.getBuiltinModule('node:fs').readFileSync(url)
  const response = await fetch(url)
  if (!response.ok) throw new Error(`Could not load ${url.href}: status ${response.status}.`)
  return response.arrayBuffer()
}
