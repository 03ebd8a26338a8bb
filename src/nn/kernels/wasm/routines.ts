// Loads the SIMD routines that `npm run build:kernels` compiles from ./assembly.

import type { TensorInfo } from '@tensorflow/tfjs-core'

const ROUTINES = [
  'biGru',
  'biGruGrad',
  'lstm',
  'lstmGrad',
  'selectNext',
  'matMul',
  'tanhAll',
  'combine',
  'gruCell',
  'attention',
  'quantize',
  'integerProduct',
  'quantizeTransposed',
  'copyRows',
  'transpose',
  'rowMaxima',
  'softmaxRows',
  'sigmoidAll',
  'reluAll',
] as const
type Routine = (typeof ROUTINES)[number]
export type Routines = Record<Routine, (...addressesThenSizes: number[]) => void>

// The sizes that ./assembly asks for. Scratch space is in floats.
export const PANEL = 16
export const BLOCK_ROWS = 64
export const MATMUL_SCRATCH = (256 + 16) * 128
export const gruScratch = (hidden: number): number => hidden * (3 * hidden + 6)

/** A routine takes the addresses of its inputs, outputs and scratch space, and then `sizes`. */
export interface Call {
  routine: Routine
  inputs: TensorInfo[]
  outputShapes: number[][]
  /** float32 unless given. */
  outputType?: 'int32'
  scratchFloats: number
  sizes: number[]
}

/** Makes a call and returns its outputs, which the caller frees. */
export type Caller = (call: Call) => TensorInfo[]

let compiling: Promise<WebAssembly.Module> | undefined

export function compileRoutines(): Promise<WebAssembly.Module> {
  compiling ??= compile().catch((error: unknown) => {
    compiling = undefined
    throw error
  })
  return compiling
}

async function compile(): Promise<WebAssembly.Module> {
  const code = await WebAssembly.compile(await readBinary())
  const built = WebAssembly.Module.exports(code).map(({ name }) => name)
  if (ROUTINES.every((name) => built.includes(name))) return code
  throw new Error('The SIMD routines are out of date. Run `npm run build:kernels`.')
}

export async function loadRoutines(memory: WebAssembly.Memory): Promise<Routines> {
  const instance = await WebAssembly.instantiate(await compileRoutines(), { env: { memory } })
  return instance.exports as Routines
}

/** Vite embeds the few kilobytes, so a build has no file to find. Training runs without Vite. */
async function readBinary(): Promise<BufferSource> {
  if (import.meta.env?.MODE) {
    // Decoded here because a strict Content-Security-Policy will not fetch a data: URL.
    const { default: dataUrl } = await import('./build/kernels.wasm?url&inline')
    return Uint8Array.from(atob(dataUrl.split(',')[1]!), (byte) => byte.charCodeAt(0))
  }
  const { readFileSync } = process.getBuiltinModule('node:fs')
  return readFileSync(`${import.meta.dirname}/build/kernels.wasm`)
}
