import * as tf from '@tensorflow/tfjs'
import { beforeAll, describe, expect, test } from 'vitest'
import { MASKED } from '../layers.ts'
import { requireBackend } from '../testing/backends.ts'
import { expectClose, noise, onCpu } from '../testing/numbers.ts'
import { attentionWeights, plainAttentionWeights } from './attention.ts'

function inputs({ batch, phrases, time }) {
  const each = (length, value) => Array.from({ length }, (_, at) => value(at))
  const shape = [batch, 1, time]
  return {
    scores: noise([batch, phrases, time], 4, 1),
    bias: tf.tensor(
      each(batch * time, (at) => (at % 7 === 6 ? MASKED : -(at % 2))),
      shape,
    ),
    bonus: noise([batch, phrases, 1], 3, 2),
    lastIds: tf.tensor1d(
      each(batch * phrases, (row) => row % 5),
      'int32',
    ),
    previousIds: tf.tensor(
      each(batch * time, (at) => (at % 4) - 1),
      shape,
      'int32',
    ),
  }
}

describe('attentionWeights', () => {
  beforeAll(() => requireBackend('wasm'))

  test.each([
    { batch: 1, phrases: 1, time: 1 },
    { batch: 3, phrases: 2, time: 9 },
    { batch: 1, phrases: 5, time: 1001 },
  ])('matches the plain form for $batch x $phrases phrases and $time places', async (sizes) => {
    const expected = await onCpu(() => plainAttentionWeights(inputs(sizes)).data())
    expectClose(await attentionWeights(inputs(sizes)).data(), expected, 1e-6)
  })

  test('gives a masked place no weight at all', async () => {
    expect((await attentionWeights(inputs({ batch: 1, phrases: 1, time: 7 })).data())[6]).toBe(0)
  })

  test('refuses ids for another number of phrases', () => {
    const lastIds = tf.tensor1d([0], 'int32')
    const wrong = { ...inputs({ batch: 1, phrases: 2, time: 3 }), lastIds }
    expect(() => attentionWeights(wrong)).toThrow('lastIds')
  })
})
