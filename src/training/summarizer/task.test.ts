import * as tf from '@tensorflow/tfjs'
import { test } from 'vitest'
import { chooseSoftwareGpu } from '../../nn/testing/backends.ts'
import { expectClose } from '../../nn/testing/numbers.ts'
import { activateTrainingBackend } from '../backend.ts'
import { seeded } from '../random.ts'
import { summarizerTask } from './task.ts'

const examples = [
  { keys: ['金价', '今日', '上涨'], pos: ['n', 't', 'v'], headline: ['金价', '涨'] },
  { keys: ['油价', '下跌'], pos: ['n', 'v'], headline: ['油价', '跌'] },
]
const vocabulary = {
  written: ['<unknown>', '<end>', '涨', '跌'],
  characters: ['', '金'],
  posTags: ['', 'n'],
}

function lossAndGradient(pointer) {
  const task = summarizerTask(
    { vocabulary, train: examples, dev: examples },
    { width: 4, entries: new Map() },
    { hidden: 16, dropout: 0.1, batch: 2, pointer },
  )
  const weights = tf.tensor1d(task.initialWeights(seeded(1)))
  const loss = (flat) => task.loss(flat, examples, seeded(2))
  return { weights, loss, ...tf.valueAndGrad(loss)(weights) }
}

test.each([true, false])(
  'the loss falls as its gradient predicts (pointer: %s)',
  async (pointer) => {
    await activateTrainingBackend('cpu', 1)
    const { weights, loss, grad } = lossAndGradient(pointer)
    const lossAt = (distance) => loss(tf.add(weights, tf.mul(grad, distance)))
    const slope = tf.div(tf.sub(lossAt(1e-3), lossAt(-1e-3)), 2e-3)
    expectClose(await slope.data(), await tf.sum(tf.square(grad)).data(), 1e-2)
  },
)

test('WebGPU gives the same gradient', async () => {
  await activateTrainingBackend('cpu', 1)
  const expected = await lossAndGradient(true).grad.data()
  chooseSoftwareGpu()
  await activateTrainingBackend('webgpu', 1)
  expectClose(await lossAndGradient(true).grad.data(), expected, 1e-4)
})
