import * as tf from '@tensorflow/tfjs'
import { beforeAll, describe, expect, test } from 'vitest'
import { requireBackend } from '../testing/backends.ts'
import { expectClose, noise, onCpu } from '../testing/numbers.ts'
import { plainSelectNext } from './reference.ts'
import { createCopySource, selectNext } from './select.ts'

/** Padding, common words, rare words and words that only the article has. */
function articleIds(tokens, vocabulary) {
  return Int32Array.from(
    { length: tokens },
    (_, at) => [at % 5, (at * 31) % vocabulary, vocabulary + Math.floor(at / 9)][at % 3],
  )
}

function randomStep({ beams, vocabulary, tokens }) {
  return {
    logits: noise([beams, vocabulary], 12, 1),
    attention: tf.softmax(noise([beams, tokens], 6, 2)),
    copyGate: tf.sigmoid(noise([beams], 2, 3)),
    prior: tf.tensor1d(
      Array.from({ length: beams }, (_, beam) => (beam % 4 < 3 ? 0.95 ** beam : 0)),
    ),
  }
}

/** A step that never copies. */
function generatingStep(logits) {
  const beams = logits.length
  return {
    logits: tf.tensor2d(logits),
    attention: tf.ones([beams, 1]),
    copyGate: tf.zeros([beams]),
    prior: tf.ones([beams]),
  }
}

function select(step, ids, width) {
  return selectNext(step, createCopySource(Int32Array.from(ids), step.logits.shape[1]), width)
}

const choices = ({ next }) => next.map(({ beam, id }) => [beam, id])
const logProbabilities = ({ next, end }) =>
  [...next.map(({ probability }) => probability), ...end].map((value) => Math.log(value + 1e-30))

describe('selectNext', () => {
  beforeAll(() => requireBackend('wasm'))

  test.each([
    { beams: 1, vocabulary: 7, tokens: 8, width: 50 },
    { beams: 3, vocabulary: 4001, tokens: 601, width: 1 },
    { beams: 50, vocabulary: 4000, tokens: 300, width: 64 },
    { beams: 2, vocabulary: 10_000, tokens: 100_000, width: 50 },
  ])('matches the plain form for $beams beams and $tokens tokens', async (sizes) => {
    const ids = articleIds(sizes.tokens, sizes.vocabulary)
    const actual = await select(randomStep(sizes), ids, sizes.width)
    const expected = await onCpu(() => plainSelectNext(randomStep(sizes), ids, sizes.width))
    expect(choices(actual)).toEqual(choices(expected))
    expectClose(logProbabilities(actual), logProbabilities(expected), 1e-4)
  })

  test('breaks ties by beam and then id, passing over the unknown id and END', async () => {
    const { next, end } = await select(generatingStep(Array(2).fill([0, 0, 0, 0])), [0], 3)
    expect(choices({ next })).toEqual([
      [0, 2],
      [0, 3],
      [1, 2],
    ])
    expectClose(end, [0.25, 0.25])
  })

  test('leaves out masked ids', async () => {
    const selection = await select(generatingStep([[0, 0, -Infinity, 0, -1e9]]), [2], 5)
    expect(choices(selection)).toEqual([[0, 3]])
  })

  test('stays exact when the best ids crowd onto a few invocations', async () => {
    const logits = Array.from({ length: 10_000 }, (_, id) => (id % 256 < 30 ? id / 1000 : -9))
    const actual = await select(generatingStep([logits]), [0], 64)
    const expected = await onCpu(() =>
      plainSelectNext(generatingStep([logits]), Int32Array.of(0), 64),
    )
    expect(choices(actual)).toEqual(choices(expected))
  })

  test('lets its inputs be freed at once, and leaves no tensor behind', async () => {
    const sizes = { beams: 2, vocabulary: 100, tokens: 20 }
    const ids = articleIds(sizes.tokens, sizes.vocabulary)
    const expected = await select(randomStep(sizes), ids, 5)
    const held = () => [tf.memory().numTensors, tf.backend().numDataIds()]
    const before = held()

    const source = createCopySource(ids, sizes.vocabulary)
    const pending = []
    tf.tidy(() => void pending.push(selectNext(randomStep(sizes), source, 5)))
    source.dispose()
    expect(await Promise.all(pending)).toEqual([expected])
    expect(held()).toEqual(before)
  })

  test('refuses a source from another article, and too wide a beam', async () => {
    const step = generatingStep([[0, 0, 0]])
    await expect(select(step, [2, 2], 5)).rejects.toThrow('attention')
    await expect(select(step, [2], 65)).rejects.toThrow('width')
  })
})
