import * as tf from '@tensorflow/tfjs'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { requireBackend } from '../../testing/backends.ts'
import { expectClose, noise, onCpu } from '../../testing/numbers.ts'

beforeAll(() => requireBackend('wasm'))

async function expectSameAsCpu(op) {
  const actual = op()
  const expected = await onCpu(op)
  expect(actual.shape).toEqual(expected.shape)
  expectClose(await actual.data(), await expected.data(), 1e-4)
}

test('matMul is right for any sizes and transposes, with or without a bias', async () => {
  const size = fc.oneof(fc.integer({ min: 1, max: 33 }), fc.constantFrom(128, 131, 270))
  const flag = fc.boolean()
  const property = fc.asyncProperty(
    fc.record({ rows: size, depth: size, columns: size, transposeA: flag, transposeB: flag, flag }),
    ({ rows, depth, columns, transposeA, transposeB, flag: biased }) =>
      expectSameAsCpu(() => {
        const a = noise(transposeA ? [2, depth, rows] : [2, rows, depth], 1, 1)
        const b = noise(transposeB ? [2, columns, depth] : [2, depth, columns], 1, 2)
        return biased
          ? tf.fused.matMul({ a, b, transposeA, transposeB, bias: noise([columns], 1, 3) })
          : tf.matMul(a, b, transposeA, transposeB)
      }),
  )
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test('sums and products are right for any broadcast', async () => {
  const shape = fc
    .tuple(fc.nat(4), fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }))
    .map(([from, kept]) => [2, 3, 2, 9].map((size, axis) => (kept[axis] ? size : 1)).slice(from))
  const property = fc.asyncProperty(fc.constantFrom(tf.add, tf.mul), shape, shape, (op, a, b) =>
    expectSameAsCpu(() => op(noise(a, 1, 1), noise(b, 1, 2))),
  )
  await fc.assert(property, { seed: 1, numRuns: 100 })
})

test.each(
  Object.entries({
    'a broadcast matMul': () => tf.matMul(noise([3, 2, 4], 1, 1), noise([4, 5], 1, 2)),
    'a fused activation': () =>
      tf.fused.matMul({ a: noise([2, 4], 1, 1), b: noise([4, 5], 1, 2), activation: 'relu' }),
    'tanh, from tiny to huge': () => tf.tanh([-1e9, -20, -1, -1e-4, 0, 0.3, 5, 50, Infinity]),
    'a gather of rows': () =>
      tf.gather(noise([5, 3], 1, 1), tf.tensor([[4, 0, 4]], [1, 3], 'int32')),
    'a gather of integers': () => tf.gather(tf.tensor1d([7, 8, 9], 'int32'), [2, 0]),
    'a gather of columns': () => tf.gather(noise([5, 3], 1, 1), [2, 0], 1),
  }),
)('%s is right', (_, op) => expectSameAsCpu(op))

test('mismatched sizes and stray ids are still refused', () => {
  expect(() => tf.matMul(tf.zeros([2, 3]), tf.zeros([4, 2]))).toThrow('must match')
  expect(() => tf.gather(tf.zeros([2, 3]), [2])).toThrow('not in')
})

test('the routines bring no static data that would overwrite tfjs’s memory', async () => {
  const memory = new WebAssembly.Memory({ initial: 1 })
  const binary = readFileSync(new URL('./build/kernels.wasm', import.meta.url))
  await WebAssembly.instantiate(binary, { env: { memory } })
  expect(new Uint8Array(memory.buffer).some((byte) => byte !== 0)).toBe(false)
})
