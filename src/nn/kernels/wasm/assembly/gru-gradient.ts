// Backpropagation through time for the bidirectional GRU.

import { multiplyAdd } from './activations'
import { lengthOf } from './gru'
import { addProduct, addRowProduct, FLOAT, pack, VECTOR } from './product'

/** `scratch` holds hidden * (3 * hidden + 3 + 3 * time) floats. */
export function biGruGrad(
  dStates: u32,
  states: u32,
  trace: u32,
  recurrent: u32,
  lengths: u32,
  dProjected: u32,
  dRecurrent: u32,
  scratch: u32,
  batch: u32,
  time: u32,
  hidden: u32,
): void {
  const width = hidden * FLOAT
  const square = hidden * width
  const transposed = scratch
  const zeros = transposed + 3 * square
  const carry = zeros + width
  const dResetState = carry + width
  const resetStates = dResetState + width
  const packed = resetStates + time * width
  memory.fill(zeros, 0, width)
  memory.fill(dProjected, 0, batch * time * 6 * width)
  memory.fill(dRecurrent, 0, 6 * square)

  for (let direction: u32 = 0; direction < 2; direction++) {
    const weights = recurrent + direction * 3 * square
    const dWeights = dRecurrent + direction * 3 * square
    pack(transposed, weights, 2 * hidden, hidden, FLOAT, 3 * width)
    pack(transposed + 2 * square, weights + 2 * width, hidden, hidden, FLOAT, 3 * width)

    for (let sequence: u32 = 0; sequence < batch; sequence++) {
      const length = lengthOf(lengths, sequence, time)
      const firstSlot = 2 * sequence * time + direction
      memory.fill(carry, 0, width)
      for (let left = length; left > 0; left--) {
        const position = direction ? length - left : left - 1
        const slot = firstSlot + 2 * position
        retreat(
          dProjected + slot * 3 * width,
          carry,
          dStates + slot * width,
          trace + slot * 3 * width,
          left === 1 ? zeros : states + (direction ? slot + 2 : slot - 2) * width,
          resetStates + position * width,
          dResetState,
          transposed,
          hidden,
        )
      }
      if (length < 2) continue

      // The first step starts from zero and adds nothing to the weights' gradient.
      const steps = length - 1
      const skipped = 1 - direction
      const dGates = dProjected + (firstSlot + 2 * skipped) * 3 * width
      const previous = states + (firstSlot + 2 * direction) * width
      pack(packed, dGates, steps, 2 * hidden, 6 * width, FLOAT)
      addProduct(dWeights, 3 * width, previous, FLOAT, 2 * width, packed, hidden, steps, 2 * hidden)
      const reset = resetStates + skipped * width
      pack(packed, dGates + 2 * width, steps, hidden, 6 * width, FLOAT)
      addProduct(
        dWeights + 2 * width,
        3 * width,
        reset,
        FLOAT,
        width,
        packed,
        hidden,
        steps,
        hidden,
      )
    }
  }
}

/** Undoes one step. `carry` is the gradient that later steps send to this step's state. */
function retreat(
  dGates: u32,
  carry: u32,
  dState: u32,
  gates: u32,
  previous: u32,
  resetState: u32,
  dResetState: u32,
  transposed: u32,
  hidden: u32,
): void {
  const width = hidden * FLOAT
  const one = f32x4.splat(1)

  for (let at: u32 = 0; at < width; at += VECTOR) {
    const update = v128.load(gates + width + at)
    const candidate = v128.load(gates + 2 * width + at)
    const total = flushTiny(f32x4.add(v128.load(carry + at), v128.load(dState + at)))
    const dCandidate = f32x4.mul(total, f32x4.sub(one, update))
    const change = f32x4.sub(v128.load(previous + at), candidate)
    const tanhSlope = f32x4.sub(one, f32x4.mul(candidate, candidate))
    v128.store(dGates + width + at, f32x4.mul(dCandidate, f32x4.mul(change, update)))
    v128.store(dGates + 2 * width + at, f32x4.mul(dCandidate, tanhSlope))
    v128.store(carry + at, f32x4.mul(total, update))
  }

  memory.fill(dResetState, 0, width)
  addRowProduct(dResetState, dGates + 2 * width, transposed + 2 * hidden * width, hidden, hidden)
  for (let at: u32 = 0; at < width; at += VECTOR) {
    const reset = v128.load(gates + at)
    const product = f32x4.mul(reset, v128.load(previous + at))
    const dProduct = v128.load(dResetState + at)
    v128.store(resetState + at, product)
    v128.store(dGates + at, f32x4.mul(dProduct, f32x4.mul(product, f32x4.sub(one, reset))))
    v128.store(carry + at, multiplyAdd(dProduct, reset, v128.load(carry + at)))
  }
  addRowProduct(carry, dGates, transposed, 2 * hidden, hidden)
}

/** A fading gradient would sink into denormal numbers, which many processors are slow at. */
function flushTiny(x: v128): v128 {
  return v128.andnot(x, f32x4.lt(f32x4.abs(x), f32x4.splat(1e-20)))
}
