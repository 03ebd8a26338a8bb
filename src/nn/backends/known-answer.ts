// A start-up check of the fused kernels, since a faulty driver can run a shader to a wrong result.

import * as tf from '@tensorflow/tfjs-core'
import { biGru } from '../kernels/gru.ts'
import { createCopySource, selectNext } from '../kernels/select.ts'

const HIDDEN = 16
const INPUT = 0.5
const WEIGHT = 0.1
const TOLERANCE = 1e-4

export async function givesKnownAnswers(): Promise<boolean> {
  return (await Promise.all([checkGru(), checkSelect()])).every(Boolean)
}

/** With equal inputs and equal weights, every unit follows the same scalar recurrence. */
async function checkGru(): Promise<boolean> {
  const advance = (state: number): number => {
    const gate = 1 / (1 + Math.exp(-INPUT - HIDDEN * WEIGHT * state))
    return gate * state + (1 - gate) * Math.tanh(INPUT + HIDDEN * WEIGHT * gate * state)
  }
  const first = advance(0)
  const second = advance(first)

  const states = tf.tidy(() =>
    biGru(
      tf.fill([1, 2, 6 * HIDDEN], INPUT),
      tf.fill([2, HIDDEN, 3 * HIDDEN], WEIGHT),
      tf.tensor1d([2], 'int32'),
    ),
  )
  const values = await states.data().finally(() => states.dispose())
  const expected = [first, second, second, first].flatMap((state) => Array(HIDDEN).fill(state))
  return close(values, expected)
}

async function checkSelect(): Promise<boolean> {
  const source = createCopySource(Int32Array.of(4, 3), 4)
  const step = {
    logits: tf.zeros<tf.Rank.R2>([1, 4]),
    attention: tf.tensor2d([[0.4, 0.6]]),
    copyGate: tf.tensor1d([0.5]),
    prior: tf.tensor1d([1]),
  }
  const selection = selectNext(step, source, 2)
  tf.dispose(step)
  source.dispose()
  const { next, end } = await selection
  const values = [...next.flatMap(({ id, probability }) => [id, probability]), ...end]
  return close(values, [3, 0.425, 4, 0.2, 0.125])
}

function close(actual: ArrayLike<number>, expected: number[]): boolean {
  return expected.every((value, index) => Math.abs(actual[index]! - value) < TOLERANCE)
}
