import * as tf from '@tensorflow/tfjs'
import { existsSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { activateTrainingBackend } from '../../training/backend.ts'
import { chooseSoftwareGpu, requireBackend } from '../testing/backends.ts'
import { expectClose, noise, onCpu } from '../testing/numbers.ts'
import { plainLstm } from './lstm-reference.ts'
import { lstm } from './lstm.ts'

const CASES = [
  { hidden: 16, time: 2, lengths: [1], backward: false },
  { hidden: 16, time: 40, lengths: [40, 1, 17], backward: false },
  { hidden: 48, time: 9, lengths: [4, 9, 1], backward: true },
  { hidden: 256, time: 3, lengths: [2, 3], backward: true },
]

function problem(run, { hidden, time, lengths, backward, scale = 2 }) {
  return {
    inputs: [
      noise([lengths.length, time, 4 * hidden], scale, 1),
      noise([hidden, 4 * hidden], 2 / Math.sqrt(hidden), 2),
    ],
    pass: (projected, recurrent) =>
      run(projected, recurrent, tf.tensor1d(lengths, 'int32'), backward),
  }
}

function statesOf({ inputs, pass }) {
  return pass(...inputs).data()
}

function gradientsOf({ inputs, pass }) {
  const dStates = noise([...inputs[0].shape.slice(0, 2), inputs[1].shape[0]], 1, 3)
  const { value, grads } = tf.valueAndGrads(pass)(inputs, dStates)
  return Promise.all([value, ...grads].map((tensor) => tensor.data()))
}

describe.each(['wasm', 'webgpu'])('lstm on %s', (backend) => {
  beforeAll(() => requireBackend(backend))

  test.each([...CASES, { ...CASES[1], scale: 1e6 }])(
    'matches the plain form: %j',
    async (sizes) => {
      const expected = await onCpu(() => statesOf(problem(plainLstm, sizes)))
      expectClose(await statesOf(problem(lstm, sizes)), expected)
    },
  )

  test('refuses shapes that its kernels cannot run', () => {
    const lengths = tf.tensor1d([1], 'int32')
    expect(() => lstm(tf.zeros([1, 1, 40]), tf.zeros([10, 40]), lengths)).toThrow('multiple')
    expect(() => lstm(tf.zeros([1, 1, 48]), tf.zeros([16, 64]), lengths)).toThrow('projected')
  })
})

describe.each(['cpu', 'webgpu', ...(existsSync('.tensorflow') ? ['tensorflow'] : [])])(
  'training an lstm on %s',
  (backend) => {
    beforeAll(async () => {
      chooseSoftwareGpu()
      await activateTrainingBackend(backend, 1)
    })

    test.each(CASES)('has the plain form’s gradient: %j', async (sizes) => {
      const actual = await gradientsOf(problem(lstm, sizes))
      const expected = await onCpu(() => gradientsOf(problem(plainLstm, sizes)))
      actual.forEach((values, index) => expectClose(values, expected[index], 1e-4))
    })
  },
)
