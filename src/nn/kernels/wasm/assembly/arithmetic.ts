// Sums and products of two tensors, with broadcasting.

import { FLOAT, VECTOR } from './product'

/** The result is [outer, middle, inner]. An operand's stride is 0 along an axis that it lacks. */
export function combine(
  a: u32,
  b: u32,
  out: u32,
  _scratch: u32,
  isProduct: bool,
  outer: u32,
  middle: u32,
  inner: u32,
  aOuter: u32,
  aMiddle: u32,
  aInner: u32,
  bOuter: u32,
  bMiddle: u32,
  bInner: u32,
): void {
  for (let i: u32 = 0; i < outer; i++) {
    for (let j: u32 = 0; j < middle; j++) {
      let x = a + i * aOuter + j * aMiddle
      let y = b + i * bOuter + j * bMiddle
      const end = out + inner * FLOAT
      for (; out + VECTOR <= end; out += VECTOR, x += 4 * aInner, y += 4 * bInner) {
        const left = aInner ? v128.load(x) : v128.load32_splat(x)
        const right = bInner ? v128.load(y) : v128.load32_splat(y)
        v128.store(out, isProduct ? f32x4.mul(left, right) : f32x4.add(left, right))
      }
      for (; out < end; out += FLOAT, x += aInner, y += bInner) {
        store<f32>(out, isProduct ? load<f32>(x) * load<f32>(y) : load<f32>(x) + load<f32>(y))
      }
    }
  }
}
