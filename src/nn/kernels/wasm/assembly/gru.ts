// The GRU, one row of state at a time, with float or quantised weights.

import { multiplyAdd, tanh } from './activations'
import { sigmoidAll } from './cells'
import { addIntegerRowProduct, quantizedBytes, quantizeRow } from './integer-product'
import { addRowProduct, FLOAT, pack, VECTOR } from './product'

/**
 * With `keepGates`, `trace` receives every step's reset, update and candidate, laid out like
 * `projected`. `scratch` holds hidden * (3 * hidden + 6) floats.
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
  isQuantized: bool,
  keepGates: bool,
): void {
  const width = hidden * FLOAT
  const spareGates = scratch
  const work = spareGates + 3 * width
  const zeros = work + 2 * width
  memory.fill(zeros, 0, width)
  memory.fill(states, 0, batch * time * 2 * width)

  for (let direction: u32 = 0; direction < 2; direction++) {
    const matrix = recurrent + direction * 3 * hidden * width
    const weights = isQuantized ? matrix : packWeights(zeros + width, matrix, hidden)
    for (let sequence: u32 = 0; sequence < batch; sequence++) {
      const length = lengthOf(lengths, sequence, time)
      let previous = zeros
      for (let step: u32 = 0; step < length; step++) {
        const slot = 2 * (sequence * time + (direction ? length - 1 - step : step)) + direction
        const gates = keepGates ? trace + slot * 3 * width : spareGates
        const state = states + slot * width
        memory.copy(gates, projected + slot * 3 * width, 3 * width)
        advance(state, previous, gates, work, weights, hidden, isQuantized)
        previous = state
      }
    }
  }
}

/** `scratch` is as for `biGru`. */
export function gruCell(
  projected: u32,
  previous: u32,
  recurrent: u32,
  states: u32,
  scratch: u32,
  rows: u32,
  hidden: u32,
  isQuantized: bool,
): void {
  const width = hidden * FLOAT
  const gates = scratch
  const work = gates + 3 * width
  const weights = isQuantized ? recurrent : packWeights(work + 2 * width, recurrent, hidden)
  for (let at: u32 = 0; at < rows * width; at += width) {
    memory.copy(gates, projected + 3 * at, 3 * width)
    advance(states + at, previous + at, gates, work, weights, hidden, isQuantized)
  }
}

function packWeights(to: u32, recurrent: u32, hidden: u32): u32 {
  pack(to, recurrent, hidden, 3 * hidden, 3 * hidden * FLOAT, FLOAT)
  return to
}

export function lengthOf(lengths: u32, sequence: u32, time: u32): u32 {
  return min(load<u32>(lengths + sequence * sizeof<u32>()), time)
}

/**
 * `gates` comes in holding the step's projected input, and leaves holding its activations. `work`
 * holds 2 * hidden floats.
 */
function advance(
  state: u32,
  previous: u32,
  gates: u32,
  work: u32,
  weights: u32,
  hidden: u32,
  isQuantized: bool,
): void {
  const width = hidden * FLOAT
  const resetState = work
  const levels = isQuantized ? work + width : 0
  const columnBytes = isQuantized ? quantizedBytes(hidden) : width
  const updates = gates + width
  const candidates = updates + width

  addStateProduct(gates, previous, levels, weights, hidden, 2 * hidden)
  sigmoidAll(gates, 2 * hidden)
  for (let at: u32 = 0; at < width; at += VECTOR) {
    v128.store(resetState + at, f32x4.mul(v128.load(gates + at), v128.load(previous + at)))
  }

  addStateProduct(
    candidates,
    resetState,
    levels,
    weights + 2 * hidden * columnBytes,
    hidden,
    hidden,
  )
  for (let at: u32 = 0; at < width; at += VECTOR) {
    const candidate = inline.always(tanh(v128.load(candidates + at)))
    const change = f32x4.sub(v128.load(previous + at), candidate)
    v128.store(candidates + at, candidate)
    v128.store(state + at, multiplyAdd(v128.load(updates + at), change, candidate))
  }
}

/** `levels` is room for the state in quantised form, or 0 when the weights are floats. */
function addStateProduct(
  out: u32,
  state: u32,
  levels: u32,
  weights: u32,
  hidden: u32,
  columns: u32,
): void {
  if (levels) {
    quantizeRow(levels, state, hidden)
    addIntegerRowProduct(out, levels, weights, hidden, columns)
  } else addRowProduct(out, state, weights, hidden, columns)
}
