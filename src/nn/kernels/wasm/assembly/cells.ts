// Routines that go over a matrix cell by cell.

import { sigmoid, tanh } from './activations'
import { FLOAT, VECTOR } from './product'

export function tanhAll(x: u32, out: u32, _scratch: u32, count: u32): void {
  const end = count * FLOAT
  let at: u32 = 0
  for (; at + VECTOR <= end; at += VECTOR)
    v128.store(out + at, inline.always(tanh(v128.load(x + at))))
  for (; at < end; at += FLOAT) v128.store32_lane(out + at, tanh(v128.load32_splat(x + at)), 0)
}

/** In place, up to the next whole vector. */
export function sigmoidAll(x: u32, count: u32): void {
  for (const end = x + count * FLOAT; x < end; x += VECTOR)
    v128.store(x, inline.always(sigmoid(v128.load(x))))
}

/** In place, up to the next whole vector. */
export function reluAll(x: u32, count: u32): void {
  for (const end = x + count * FLOAT; x < end; x += VECTOR) {
    v128.store(x, f32x4.pmax(v128.load(x), f32x4.splat(0)))
  }
}

export function rowMaxima(x: u32, out: u32, rows: u32, columns: u32): void {
  for (let i: u32 = 0; i < rows; i++) {
    let peak = f32x4.splat(-Infinity)
    for (let j: u32 = 0; j < columns; j++, x += FLOAT) peak = f32x4.pmax(peak, v128.load32_splat(x))
    v128.store32_lane(out + i * FLOAT, peak, 0)
  }
}

export function transpose(x: u32, out: u32, rows: u32, columns: u32): void {
  for (let i: u32 = 0; i < rows; i++) {
    for (let j: u32 = 0; j < columns; j++, x += FLOAT) {
      store<f32>(out + (j * rows + i) * FLOAT, load<f32>(x))
    }
  }
}
