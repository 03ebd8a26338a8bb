// The bidirectional GRU, one sequence and direction at a time.

import { multiplyAdd, sigmoid, tanh } from './activations'
import { addRowProduct, FLOAT, pack, VECTOR } from './product'

/**
 * With `keepGates`, `trace` receives every step's reset, update and candidate, laid out like
 * `projected`. `scratch` holds hidden * (3 * hidden + 5) floats.
 */
export function biGru(
  projected: u32,
  recurrent: u32,
  lengths: u32,
  states: u32,
  trace: u32,
  scratch: u32,
  batch: u32,
  time: u32,
  hidden: u32,
  keepGates: bool,
): void {
  const width = hidden * FLOAT
  const weights = scratch
  const zeros = weights + 3 * hidden * width
  const resetState = zeros + width
  const spareGates = resetState + width
  memory.fill(zeros, 0, width)
  memory.fill(states, 0, batch * time * 2 * width)

  for (let direction: u32 = 0; direction < 2; direction++) {
    pack(weights, recurrent + direction * 3 * hidden * width, hidden, 3 * hidden, 3 * width, FLOAT)
    for (let sequence: u32 = 0; sequence < batch; sequence++) {
      const length = lengthOf(lengths, sequence, time)
      let previous = zeros
      for (let step: u32 = 0; step < length; step++) {
        const slot = 2 * (sequence * time + (direction ? length - 1 - step : step)) + direction
        const gates = keepGates ? trace + slot * 3 * width : spareGates
        const state = states + slot * width
        memory.copy(gates, projected + slot * 3 * width, 3 * width)
        advance(state, previous, gates, resetState, weights, hidden)
        previous = state
      }
    }
  }
}

export function lengthOf(lengths: u32, sequence: u32, time: u32): u32 {
  return min(load<u32>(lengths + sequence * sizeof<u32>()), time)
}

/** `gates` comes in holding the step's projected input, and leaves holding its activations. */
function advance(
  state: u32,
  previous: u32,
  gates: u32,
  resetState: u32,
  weights: u32,
  hidden: u32,
): void {
  const width = hidden * FLOAT
  const updates = gates + width
  const candidates = updates + width

  addRowProduct(gates, previous, weights, hidden, 2 * hidden)
  for (let at: u32 = 0; at < width; at += VECTOR) {
    const reset = inline.always(sigmoid(v128.load(gates + at)))
    v128.store(gates + at, reset)
    v128.store(updates + at, inline.always(sigmoid(v128.load(updates + at))))
    v128.store(resetState + at, f32x4.mul(reset, v128.load(previous + at)))
  }

  addRowProduct(candidates, resetState, weights + 2 * hidden * width, hidden, hidden)
  for (let at: u32 = 0; at < width; at += VECTOR) {
    const candidate = inline.always(tanh(v128.load(candidates + at)))
    const change = f32x4.sub(v128.load(previous + at), candidate)
    v128.store(candidates + at, candidate)
    v128.store(state + at, multiplyAdd(v128.load(updates + at), change, candidate))
  }
}
