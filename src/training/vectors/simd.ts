// The two loops that word-vector training spends its time in, as SIMD over tables in wasm memory.
// Only training needs them, so they are compiled on the spot and stay out of the shipped kernels.

import asc from 'assemblyscript/asc'
import { WIDTH } from './model.ts'

const ROW_BYTES = WIDTH * Float32Array.BYTES_PER_ELEMENT
const PAGE_BYTES = 65_536

const SOURCE = `
export function dot(rowA: usize, rowB: usize): f32 {
  let even = f32x4.splat(0), odd = even
  let a = rowA * ${ROW_BYTES}, b = rowB * ${ROW_BYTES}
  for (const end = a + ${ROW_BYTES}; a < end; a += 32, b += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(a), v128.load(b)))
    odd = f32x4.add(odd, f32x4.mul(v128.load(a, 16), v128.load(b, 16)))
  }
  const sum = f32x4.add(even, odd)
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1)
    + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3)
}

export function addScaled(toRow: usize, fromRow: usize, scale: f32): void {
  const factor = f32x4.splat(scale)
  let to = toRow * ${ROW_BYTES}, from = fromRow * ${ROW_BYTES}
  for (const end = to + ${ROW_BYTES}; to < end; to += 32, from += 32) {
    v128.store(to, f32x4.add(v128.load(to), f32x4.mul(factor, v128.load(from))))
    v128.store(to, f32x4.add(v128.load(to, 16), f32x4.mul(factor, v128.load(from, 16))), 16)
  }
}

export function clear(row: usize): void {
  for (let at = row * ${ROW_BYTES}, end = at + ${ROW_BYTES}; at < end; at += 16) {
    v128.store(at, f32x4.splat(0))
  }
}`

/** Rows of `WIDTH` floats, and arithmetic on them by row number. */
export interface Rows {
  values: Float32Array
  dot: (a: number, b: number) => number
  addScaled: (to: number, from: number, scale: number) => void
  clear: (row: number) => void
}

export async function allocateRows(count: number): Promise<Rows> {
  const options = { enable: ['simd'], importMemory: true, runtime: 'stub', optimizeLevel: 3 }
  const { error, binary } = await asc.compileString(SOURCE, options)
  if (error) throw error
  const memory = new WebAssembly.Memory({ initial: Math.ceil((count * ROW_BYTES) / PAGE_BYTES) })
  const { instance } = await WebAssembly.instantiate(binary!.slice(), { env: { memory } })
  const routines = instance.exports as Omit<Rows, 'values'>
  return { ...routines, values: new Float32Array(memory.buffer, 0, count * WIDTH) }
}
