// The LSTM and its backpropagation through time, one sequence at a time.

import { multiplyAdd, sigmoid, tanh } from './activations'
import { lengthOf } from './gru'
import { addRowProduct, FLOAT, pack, VECTOR } from './product'

/** `scratch` holds hidden * (4 * hidden + 5) floats. */
export function lstm(
  projected: u32,
  recurrent: u32,
  lengths: u32,
  trace: u32,
  scratch: u32,
  batch: u32,
  time: u32,
  hidden: u32,
  backward: bool,
  planes: u32,
): void {
  const width = hidden * FLOAT
  const plane = batch * time * width
  const weights = scratch
  // The cell and the four gates, in the order of the trace's later planes.
  const cell = weights + 4 * hidden * width
  const gates = cell + width
  pack(weights, recurrent, hidden, 4 * hidden, 4 * width, FLOAT)
  memory.fill(trace, 0, plane)

  for (let sequence: u32 = 0; sequence < batch; sequence++) {
    const length = lengthOf(lengths, sequence, time)
    memory.fill(cell, 0, width)
    for (let step: u32 = 0; step < length; step++) {
      const slot = sequence * time + (backward ? length - 1 - step : step)
      const state = trace + slot * width
      memory.copy(gates, projected + slot * 4 * width, 4 * width)
      if (step)
        addRowProduct(gates, backward ? state + width : state - width, weights, hidden, 4 * hidden)
      for (let at: u32 = 0; at < 3 * width; at += VECTOR) {
        v128.store(gates + at, inline.always(sigmoid(v128.load(gates + at))))
      }
      for (let at: u32 = 0; at < width; at += VECTOR) {
        const candidate = inline.always(tanh(v128.load(gates + 3 * width + at)))
        const kept = f32x4.mul(v128.load(gates + width + at), v128.load(cell + at))
        const next = multiplyAdd(v128.load(gates + at), candidate, kept)
        v128.store(gates + 3 * width + at, candidate)
        v128.store(cell + at, next)
        v128.store(
          state + at,
          f32x4.mul(v128.load(gates + 2 * width + at), inline.always(tanh(next))),
        )
      }
      for (let i: u32 = 1; i < planes; i++)
        memory.copy(state + i * plane, cell + (i - 1) * width, width)
    }
  }
}

/** `scratch` holds hidden * (4 * hidden + 2) floats. */
export function lstmGrad(
  dStates: u32,
  trace: u32,
  transposed: u32,
  lengths: u32,
  dProjected: u32,
  scratch: u32,
  batch: u32,
  time: u32,
  hidden: u32,
  backward: bool,
): void {
  const width = hidden * FLOAT
  const plane = batch * time * width
  const weights = scratch
  // The gradients that later steps send to this step's state and cell.
  const stateCarry = weights + 4 * hidden * width
  const cellCarry = stateCarry + width
  pack(weights, transposed, 4 * hidden, hidden, width, FLOAT)
  memory.fill(dProjected, 0, 4 * plane)

  for (let sequence: u32 = 0; sequence < batch; sequence++) {
    const length = lengthOf(lengths, sequence, time)
    memory.fill(stateCarry, 0, 2 * width)
    for (let left = length; left > 0; left--) {
      const slot = sequence * time + (backward ? length - left : left - 1)
      const dGates = dProjected + slot * 4 * width
      for (let at: u32 = 0; at < width; at += VECTOR) {
        const cell = trace + plane + slot * width + at
        const input = v128.load(cell + plane)
        const forget = v128.load(cell + 2 * plane)
        const output = v128.load(cell + 3 * plane)
        const candidate = v128.load(cell + 4 * plane)
        const previous =
          left === 1 ? f32x4.splat(0) : v128.load(backward ? cell + width : cell - width)
        const squashed = inline.always(tanh(v128.load(cell)))
        const dState = f32x4.add(v128.load(stateCarry + at), v128.load(dStates + slot * width + at))
        const dCell = multiplyAdd(
          f32x4.mul(dState, output),
          tanhSlope(squashed),
          v128.load(cellCarry + at),
        )
        v128.store(dGates + at, throughSigmoid(f32x4.mul(dCell, candidate), input))
        v128.store(dGates + width + at, throughSigmoid(f32x4.mul(dCell, previous), forget))
        v128.store(dGates + 2 * width + at, throughSigmoid(f32x4.mul(dState, squashed), output))
        v128.store(
          dGates + 3 * width + at,
          f32x4.mul(f32x4.mul(dCell, input), tanhSlope(candidate)),
        )
        v128.store(cellCarry + at, f32x4.mul(dCell, forget))
      }
      memory.fill(stateCarry, 0, width)
      addRowProduct(stateCarry, dGates, weights, 4 * hidden, hidden)
    }
  }
}

function throughSigmoid(gradient: v128, gate: v128): v128 {
  return f32x4.mul(f32x4.mul(gradient, gate), f32x4.sub(f32x4.splat(1), gate))
}

function tanhSlope(value: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.mul(value, value))
}
