import * as tf from '@tensorflow/tfjs'
import { beforeAll, describe, expect, test } from 'vitest'
import { requireBackend } from '../testing/backends.ts'
import { expectClose, noise, onCpu } from '../testing/numbers.ts'
import { gruCell, plainGruCell, splitRecurrent } from './gru-cell.ts'
import { biGru } from './gru.ts'
import { quantize } from './quantized.ts'
import { plainBiGru } from './reference.ts'

function pass(run, { hidden, time, lengths, scale = 2 }) {
  return run(
    noise([lengths.length, time, 6 * hidden], scale, 1),
    noise([2, hidden, 3 * hidden], 2 / Math.sqrt(hidden), 2),
    tf.tensor1d(lengths, 'int32'),
  ).data()
}

test('the cell resets the state before the recurrent product', async () => {
  await tf.setBackend('cpu')
  const next = plainGruCell(tf.tensor2d([[99, -99, 0, 0, 0, 0]]), tf.tensor2d([[0.5, 0.8]]), {
    gates: tf.zeros([2, 4]),
    candidate: tf.tensor2d([0, 1, 1, 0], [2, 2]),
  })
  expectClose(await next.data(), [0.25, 0.4 + Math.tanh(0.5) / 2])
})

describe.each(['wasm', 'webgpu'])('biGru on %s', (backend) => {
  beforeAll(() => requireBackend(backend))

  test.each([
    { hidden: 16, time: 1, lengths: [1] },
    { hidden: 32, time: 300, lengths: [300] },
    { hidden: 96, time: 9, lengths: [9, 1, 4] },
    { hidden: 128, time: 12, lengths: [7, 12] },
    { hidden: 176, time: 4, lengths: [3] },
    { hidden: 256, time: 4, lengths: [4, 2] },
  ])('matches the plain form with $hidden units and lengths $lengths', async (sizes) => {
    expectClose(await pass(biGru, sizes), await onCpu(() => pass(plainBiGru, sizes)))
  })

  test('stays close to the plain form over a long pass with quantised weights', async () => {
    const sizes = { hidden: 32, time: 200, lengths: [200, 3] }
    const run = (projected, recurrent, lengths) => biGru(projected, quantize(recurrent), lengths)
    expectClose(await pass(run, sizes), await onCpu(() => pass(plainBiGru, sizes)), 1e-3)
  })

  test.each([16, 192, 272])('takes one step of %i units as the plain cell does', async (hidden) => {
    const step = (cell, prepare) =>
      cell(
        noise([3, 3 * hidden], 2, 1),
        noise([3, hidden], 1, 2),
        prepare(noise([hidden, 3 * hidden], 2 / Math.sqrt(hidden), 3)),
      ).data()
    const expected = await onCpu(() => step(plainGruCell, splitRecurrent))
    expectClose(await step(gruCell, tf.clone), expected)
    expectClose(await step(gruCell, quantize), expected, 1e-3)
  })

  test('saturates on huge inputs and gives no NaN', async () => {
    const sizes = { hidden: 16, time: 5, lengths: [5], scale: 1e6 }
    expectClose(await pass(biGru, sizes), await onCpu(() => pass(plainBiGru, sizes)))
  })

  test('clears the padding of a reused buffer', async () => {
    const run = (length) =>
      tf.tidy(() =>
        biGru(noise([1, 3, 96], 1, 1), noise([2, 16, 48], 1, 2), tf.tensor1d([length], 'int32')),
      )
    const full = run(3)
    await full.data()
    full.dispose()
    expect((await run(1).data()).slice(32)).toEqual(new Float32Array(64))
  })

  test('refuses shapes that its kernels cannot run', () => {
    const lengths = tf.tensor1d([1], 'int32')
    expect(() => biGru(tf.zeros([1, 1, 60]), tf.zeros([2, 10, 30]), lengths)).toThrow('multiple')
    expect(() => biGru(tf.zeros([1, 1, 48]), tf.zeros([2, 16, 48]), lengths)).toThrow('projected')
  })
})
