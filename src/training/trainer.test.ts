import * as tf from '@tensorflow/tfjs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest'
import { shuffled } from './random.ts'
import { train, type Task } from './trainer.ts'

const PLAN = { seed: 3, rate: 0.1, epochs: 4, minutes: Infinity }

/** Learns the mean of some numbers, through noise. */
function meanTask(devLoss = async (weights: tf.Tensor) => Math.abs(weights.dataSync()[0] - 2)) {
  const kept: number[] = []
  const task: Task<number> = {
    initialWeights: (random) => Float32Array.of(random() - 3),
    batches: (random) =>
      shuffled(
        Array.from({ length: 25 }, (_, i) => i % 5),
        random,
      ),
    loss: (weights, number, random) => tf.sum(tf.square(tf.sub(weights, number + random() - 0.5))),
    devLoss: vi.fn(devLoss),
    keep: async (weights) => void kept.push(weights.dataSync()[0]),
  }
  return { task, kept }
}

beforeAll(async () => {
  vi.spyOn(console, 'log').mockReturnValue()
  await tf.setBackend('cpu')
})

it('ends a resumed run on the weights of an unbroken one', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'keylens-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const checkpoint = join(folder, 'checkpoint.bin')
  const [unbroken, resumed] = [meanTask(), meanTask()]
  await train(unbroken.task, PLAN)
  await train(resumed.task, { ...PLAN, checkpoint, epochs: 2 })
  await train(resumed.task, { ...PLAN, checkpoint })
  expect(resumed.kept).toEqual(unbroken.kept)
  expect(unbroken.kept.at(-1)).toBeCloseTo(2, 0)
})

it('stops early, keeping only the best weights, when dev no longer improves', async () => {
  const losses = [5, 4, 6, 6, 6, 1]
  const { task, kept } = meanTask(async () => losses.shift()!)
  await train(task, { ...PLAN, epochs: 30 })
  expect(losses).toEqual([1])
  expect(kept).toHaveLength(2)
})
