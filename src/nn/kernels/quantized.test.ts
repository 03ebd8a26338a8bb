import * as tf from '@tensorflow/tfjs'
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { linear } from '../layers.ts'
import { requireBackend } from '../testing/backends.ts'
import { expectClose, noise, onCpu } from '../testing/numbers.ts'
import { isQuantized, quantize } from './quantized.ts'

beforeAll(() => requireBackend('wasm'))

test('a product with quantised weights is close to the plain one, for any sizes', async () => {
  const sizes = fc.record({
    batch: fc.constantFrom([], [2]),
    rows: fc.oneof(fc.integer({ min: 1, max: 5 }), fc.constantFrom(64, 131)),
    depth: fc.oneof(fc.integer({ min: 2, max: 9 }), fc.constantFrom(179, 400)),
    columns: fc.constantFrom(16, 48),
    biased: fc.boolean(),
  })
  const property = fc.asyncProperty(sizes, async ({ batch, rows, depth, columns, biased }) => {
    const product = () =>
      linear(
        noise([...batch, rows, depth], 1, 1),
        quantize(noise([...batch, depth, columns], 1 / Math.sqrt(depth), 2)),
        biased ? noise([columns], 1, 3) : undefined,
      )
    const [actual, expected] = [product(), await onCpu(product)]
    expect(actual.shape).toEqual(expected.shape)
    expectClose(await actual.data(), await expected.data(), 1e-3)
  })
  await fc.assert(property, { seed: 1, numRuns: 50 })
})

test('the sums cannot overflow, whether the weight lies in one place or in all', async () => {
  const depth = 4096
  const spike = tf.cast(tf.oneHot([0], depth), 'float32')
  const rows = tf.concat([tf.fill([1, depth], -3), spike, tf.zeros([1, depth])])
  const weights = quantize(
    tf.transpose(
      tf.gather(
        rows,
        [...Array(16).keys()].map((i) => i % 2),
      ),
    ),
  )
  expect(isQuantized(weights)).toBe(true)
  const sums = await tf.slice(linear(rows, weights), [0, 0], [3, 2]).data()
  expectClose(sums, [9 * depth, -3, -3, 1, 0, 0], 1e-3)
})

test('NaN is passed on, not rounded to a number', async () => {
  const product = linear(tf.tensor2d([[1, NaN]]), quantize(tf.ones([2, 16])))
  expect(await product.data()).toEqual(new Float32Array(16).fill(NaN))
})

test('a matrix that is not whole panels wide stays as it is', () => {
  const matrix = tf.ones([4, 3])
  expect(quantize(matrix)).toBe(matrix)
})

test('mismatched sizes are refused', () => {
  const weights = quantize(tf.ones([4, 16]))
  expect(() => linear(tf.ones([2, 3]), weights)).toThrow('matrix')
  expect(() => linear(tf.ones([2, 4]), weights, tf.ones([4]))).toThrow('bias')
})
