import * as tf from '@tensorflow/tfjs'
import { existsSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { activateTrainingBackend } from '../../../training/backend.ts'
import { chooseSoftwareGpu } from '../../testing/backends.ts'
import { expectClose, noise, onCpu } from '../../testing/numbers.ts'
import { biGru } from '../gru.ts'
import { lookup } from '../lookup.ts'
import { plainBiGru } from '../reference.ts'

// `cpu` runs the same kernels as `tensorflow`, which is tested only where it has been set up.
const BACKENDS = ['cpu', 'webgpu', ...(existsSync('.tensorflow') ? ['tensorflow'] : [])]

function gruProblem(run, { hidden, time, lengths }) {
  const weights = noise([lengths.length, time, 2 * hidden], 1, 3)
  const inputs = [
    noise([lengths.length, time, 6 * hidden], 2, 1),
    noise([2, hidden, 3 * hidden], 2 / Math.sqrt(hidden), 2),
  ]
  const loss = (projected, recurrent) =>
    tf.sum(tf.mul(run(projected, recurrent, tf.tensor1d(lengths, 'int32')), weights))
  return { inputs, loss }
}

function gradientsOf({ inputs, loss }) {
  const { value, grads } = tf.valueAndGrads(loss)(inputs)
  return Promise.all([value, ...grads].map((tensor) => tensor.data()))
}

describe.each(BACKENDS)('training on %s', (backend) => {
  beforeAll(async () => {
    chooseSoftwareGpu()
    await activateTrainingBackend(backend, 1)
    if (backend === 'webgpu') tf.env().set('WEBGPU_CPU_FORWARD', false)
  })

  test.each([
    { hidden: 16, time: 70, lengths: [70, 33, 1, 2, 69] },
    { hidden: 96, time: 6, lengths: [6, 1, 4] },
    { hidden: 128, time: 5, lengths: [3, 5] },
    { hidden: 144, time: 3, lengths: [3] },
  ])('biGru has the plain form’s gradient with $hidden units', async (sizes) => {
    const actual = await gradientsOf(gruProblem(biGru, sizes))
    const expected = await onCpu(() => gradientsOf(gruProblem(plainBiGru, sizes)))
    actual.forEach((values, index) => expectClose(values, expected[index], 1e-4))
  })

  test.each([0, 1])('biGru’s gradient for input %i matches finite differences', async (which) => {
    const { inputs, loss } = gruProblem(biGru, { hidden: 32, time: 8, lengths: [8, 5] })
    const direction = noise(inputs[which].shape, 1, 4)
    const lossAt = (distance) =>
      loss(...inputs.with(which, tf.add(inputs[which], tf.mul(direction, distance))))
    const measured = tf.div(tf.sub(lossAt(2e-3), lossAt(-2e-3)), 4e-3)
    const predicted = tf.sum(tf.mul(tf.grads(loss)(inputs)[which], direction))
    expectClose(await predicted.data(), await measured.data(), 5e-3)
  })

  test('lookup gives the row of each id, in the shape of the ids', async () => {
    const table = tf.tensor2d([1, 2, 3, 4, 5, 6], [3, 2])
    const rows = lookup(table, tf.tensor2d([2, 0], [2, 1], 'int32'))
    expect(await rows.array()).toEqual([[[5, 6]], [[1, 2]]])
  })

  test('lookup’s gradient sums over heavily repeated ids', async () => {
    const ids = Array.from({ length: 3000 }, (_, index) => (index % 3 ? 0 : index % 37))
    const problem = (gather) => ({
      inputs: [noise([40, 6], 1, 1)],
      loss: (table) =>
        tf.sum(tf.mul(gather(table, tf.tensor1d(ids, 'int32')), noise([3000, 6], 3, 2))),
    })
    const [, actual] = await gradientsOf(problem(lookup))
    const [, expected] = await onCpu(() => gradientsOf(problem(tf.gather)))
    expectClose(actual, expected, 1e-4)
  })

  test('lookup’s gradient keeps a tiny value beside a large one', async () => {
    const rowsOf = (table) => lookup(table, tf.tensor1d([0, 1], 'int32'))
    const gradient = tf.grad(rowsOf)(tf.zeros([2, 1]), tf.tensor2d([[1000], [-1e-6]]))
    const [large, tiny] = await gradient.data()
    expectClose([large, tiny * 1e6], [1000, -1])
  })

  test('a training step leaves no tensor behind', async () => {
    const held = () => [tf.memory().numTensors, tf.backend().numDataIds()]
    const before = held()
    tf.tidy(() => {
      const { inputs, loss } = gruProblem(biGru, { hidden: 16, time: 2, lengths: [2] })
      const ids = tf.tensor2d([[1, 1]], [1, 2], 'int32')
      tf.grads((table, recurrent) => loss(lookup(table, ids), recurrent))([
        noise([3, 96], 1, 5),
        inputs[1],
      ])
    })
    expect(held()).toEqual(before)
  })
})
