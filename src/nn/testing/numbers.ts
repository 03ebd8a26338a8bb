// Repeatable inputs for kernel tests, and their comparison.

import * as tf from '@tensorflow/tfjs-core'
import { expect } from 'vitest'

/** Uniform between -scale and scale. */
export function noise<R extends tf.Rank>(
  shape: tf.ShapeMap[R],
  scale: number,
  seed: number,
): tf.Tensor<R> {
  return tf.randomUniform<R>(shape, -scale, scale, 'float32', seed)
}

/** `tolerance` is absolute for values below 1, and relative above. */
export function expectClose(
  actual: ArrayLike<number>,
  expected: ArrayLike<number>,
  tolerance = 1e-5,
): void {
  expect(actual.length).toBe(expected.length)
  const errors = Array.from(
    expected,
    (value, index) => Math.abs(actual[index]! - value) / Math.max(1, Math.abs(value)),
  )
  expect(errors.reduce((worst, error) => Math.max(worst, error), 0)).toBeLessThan(tolerance)
}

/** Runs a reference on the plain JavaScript backend, where no kernel under test can touch it. */
export async function onCpu<T>(work: () => T | Promise<T>): Promise<T> {
  const backend = tf.getBackend()
  await tf.setBackend('cpu')
  try {
    return await work()
  } finally {
    await tf.setBackend(backend)
  }
}
