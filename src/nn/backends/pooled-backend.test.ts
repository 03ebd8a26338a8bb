import * as tf from '@tensorflow/tfjs-core'
import { beforeAll, expect, it } from 'vitest'
import { requireBackend } from '../testing/backends.ts'

beforeAll(() => requireBackend('webgpu'))

async function negated(size: number) {
  const result = tf.tidy(() => tf.neg(tf.tensor1d(new Float32Array(size).fill(1))))
  return result.data().finally(() => result.dispose())
}

it('reuses buffers for tensors of nearby sizes, and reads back only the tensor', async () => {
  const allocated = () => (tf.memory() as unknown as Record<string, number>).numBytesAllocatedInGPU
  await negated(1000)
  const before = allocated()
  for (let size = 800; size < 1000; size += 25)
    expect(await negated(size)).toEqual(new Float32Array(size).fill(-1))
  expect(allocated()).toBe(before)
})

it('returns no NaN, and keeps one that a reused buffer held out of a product', async () => {
  const stale = Array.from({ length: 4 }, () => tf.fill([48, 128], NaN))
  await expect(stale[0].data()).rejects.toThrow('NaN')
  tf.dispose(stale)
  const product = tf.matMul(tf.ones([40, 384]), tf.ones([40, 128]), true)
  expect(new Set(await product.data())).toEqual(new Set([40]))
})
