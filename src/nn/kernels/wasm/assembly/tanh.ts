// tanh of a whole tensor.

import { tanh } from './activations'
import { FLOAT, VECTOR } from './product'

export function tanhAll(x: u32, out: u32, _scratch: u32, count: u32): void {
  const end = count * FLOAT
  let at: u32 = 0
  for (; at + VECTOR <= end; at += VECTOR)
    v128.store(out + at, inline.always(tanh(v128.load(x + at))))
  for (; at < end; at += FLOAT) v128.store32_lane(out + at, tanh(v128.load32_splat(x + at)), 0)
}
