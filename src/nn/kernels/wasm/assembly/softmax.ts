// The softmax of a row, and the decoder's attention weights.

import { exp, sumOfLanes } from './activations'
import { FLOAT, VECTOR } from './product'

/** Writes total · softmax(logits), and zeros up to the next whole vector. */
export function softmax(out: u32, logits: u32, count: u32, total: f32): void {
  const end = out + count * FLOAT
  v128.store(end, f32x4.splat(-Infinity))
  memory.copy(out, logits, count * FLOAT)

  let peaks = f32x4.splat(-Infinity)
  for (let at = out; at < end; at += VECTOR) peaks = f32x4.pmax(peaks, v128.load(at))
  peaks = f32x4.pmax(peaks, f32x4.shuffle(peaks, peaks, 2, 3, 0, 1))
  peaks = f32x4.pmax(peaks, f32x4.shuffle(peaks, peaks, 1, 0, 3, 2))

  let sums = f32x4.splat(0)
  for (let at = out; at < end; at += VECTOR) {
    const power = f32x4.sub(v128.load(at), peaks)
    // `exp` never quite reaches zero, and a masked logit must.
    const value = v128.and(inline.always(exp(power)), f32x4.gt(power, f32x4.splat(-87)))
    sums = f32x4.add(sums, value)
    v128.store(at, value)
  }

  const scale = f32x4.div(f32x4.splat(total), sumOfLanes(sums))
  for (let at = out; at < end; at += VECTOR) v128.store(at, f32x4.mul(v128.load(at), scale))
  v128.store(end, f32x4.splat(0))
}

/** It writes one vector past the last row. */
export function softmaxRows(x: u32, out: u32, rows: u32, columns: u32): void {
  const stride = columns * FLOAT
  for (let at: u32 = 0; at < rows * stride; at += stride) softmax(out + at, x + at, columns, 1)
}

/** `row` is scratch space for time + 4 floats. */
export function attention(
  scores: u32,
  bias: u32,
  bonus: u32,
  lastIds: u32,
  previousIds: u32,
  out: u32,
  row: u32,
  batch: u32,
  phrases: u32,
  time: u32,
): void {
  const stride = time * FLOAT
  for (let i: u32 = 0; i < batch * phrases; i++, scores += stride, out += stride) {
    const article = (i / phrases) * stride
    const last = load<i32>(lastIds + i * FLOAT)
    const extra = load<f32>(bonus + i * FLOAT)
    for (let at: u32 = 0; at < stride; at += FLOAT) {
      let score = load<f32>(scores + at)
      if (load<i32>(previousIds + article + at) === last) score += extra
      store<f32>(row + at, score + load<f32>(bias + article + at))
    }
    softmax(row, row, time, 1)
    memory.copy(out, row, stride)
  }
}
