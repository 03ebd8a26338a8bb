// A start-up check of training's WebGPU kernels, since a faulty driver can run a shader to a wrong result.

import * as tf from '@tensorflow/tfjs-core'
import { biGru } from '../kernels/gru.ts'
import { lstm } from '../kernels/lstm.ts'
import { linear } from '../layers.ts'

/** More units than any GPU runs in lockstep, so that a faulty barrier shows. */
const HIDDEN = 96
const INPUT = 0.5
/** What a unit's recurrent weights add up to. */
const GAIN = 1.6
const TOLERANCE = 1e-4

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x))

export async function givesKnownAnswers(): Promise<boolean> {
  const checks = [checkGru(), checkLstm(), checkProduct()]
  return (await Promise.all(checks)).every(Boolean)
}

/** With equal inputs and equal weights, every unit follows the same scalar recurrence. */
function advance(state: number): number {
  const gate = sigmoid(INPUT + GAIN * state)
  return gate * state + (1 - gate) * Math.tanh(INPUT + GAIN * gate * state)
}

function checkGru(): Promise<boolean> {
  const first = advance(0)
  const second = advance(first)
  return givesRows([first, second, second, first], () =>
    biGru(
      tf.fill([1, 2, 6 * HIDDEN], INPUT),
      tf.fill([2, HIDDEN, 3 * HIDDEN], GAIN / HIDDEN),
      tf.tensor1d([2], 'int32'),
    ),
  )
}

function checkLstm(): Promise<boolean> {
  let [state, cell] = [0, 0]
  const states = Array.from({ length: 2 }, () => {
    const sum = INPUT + GAIN * state
    cell = sigmoid(sum) * (cell + Math.tanh(sum))
    return (state = sigmoid(sum) * Math.tanh(cell))
  })
  return givesRows(states, () =>
    lstm(
      tf.fill([1, 2, 4 * HIDDEN], INPUT),
      tf.fill([HIDDEN, 4 * HIDDEN], GAIN / HIDDEN),
      tf.tensor1d([2], 'int32'),
    ),
  )
}

/** tfjs's own tiled product, which does most of every network's work. */
function checkProduct(): Promise<boolean> {
  const inputs = Array.from({ length: HIDDEN }, (_, row) => row / HIDDEN)
  return givesRows(
    inputs.map((input) => GAIN * input + INPUT),
    () =>
      linear(
        tf.tensor2d(inputs.map((input) => Array<number>(HIDDEN).fill(input))),
        tf.fill([HIDDEN, HIDDEN], GAIN / HIDDEN),
        tf.fill([HIDDEN], INPUT),
      ),
  )
}

/** Whether each run of `HIDDEN` values in the result holds its expected number throughout. */
async function givesRows(expected: number[], compute: () => tf.Tensor): Promise<boolean> {
  const result = tf.tidy(compute)
  return close(
    await result.data().finally(() => result.dispose()),
    expected.flatMap((value) => Array<number>(HIDDEN).fill(value)),
  )
}

function close(actual: ArrayLike<number>, expected: number[]): boolean {
  return expected.every((value, index) => Math.abs(actual[index]! - value) < TOLERANCE)
}
