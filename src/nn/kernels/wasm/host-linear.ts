// A linear layer on plain arrays, for networks too small to be worth a backend's round trip. It has
// memory of its own, so it answers at once whichever backend is in use.

import type { FloatArray } from '../../weights.ts'
import { loadRoutines, MATMUL_SCRATCH } from './routines.ts'

/** x W + b, where `x` is rows of W's depth. */
export type HostLinear = (x: Float32Array, weight: FloatArray, bias?: FloatArray) => Float32Array

const FLOAT = Float32Array.BYTES_PER_ELEMENT
const PAGE = 2 ** 16

let loading: Promise<HostLinear> | undefined

export function loadHostLinear(): Promise<HostLinear> {
  return (loading ??= load())
}

async function load(): Promise<HostLinear> {
  const memory = new WebAssembly.Memory({ initial: 1 })
  const { matMul } = await loadRoutines(memory)
  return (x, weight, bias) => {
    const [depth, columns] = weight.shape as [number, number]
    const rows = x.length / depth
    const left = MATMUL_SCRATCH
    const right = left + x.length
    const addend = right + depth * columns
    const out = addend + columns
    const end = out + rows * columns
    const lacking = end * FLOAT - memory.buffer.byteLength
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE))

    const floats = new Float32Array(memory.buffer)
    floats.set(x, left)
    floats.set(weight.values, right)
    if (bias) floats.set(bias.values, addend)
    const addresses = [left, right, addend, out, 0].map((at) => at * FLOAT)
    matMul(...addresses, 1, rows, depth, columns, 0, 0, Number(bias !== undefined))
    return floats.slice(out, end)
  }
}
