import '@tensorflow/tfjs'
import { beforeAll, describe, expect, test } from 'vitest'
import { keepAll } from '../nn/layers.ts'
import { requireBackend } from '../nn/testing/backends.ts'
import { expectClose, noise } from '../nn/testing/numbers.ts'
import { mapWeights } from '../nn/weights.ts'
import { untagged } from '../tagger/untagged.ts'
import { toBatch } from './batch.ts'
import { encode, plainMergeInput } from './encoder.ts'
import { tracePhrase } from './explain.ts'
import { featureCount } from './features.ts'
import { force } from './forcing.ts'
import { forServing, shapesOf, toNetwork } from './parameters.ts'
import { passOver } from './pass.ts'
import { readArticle } from './reading.ts'
import { searchPhrases } from './search.ts'
import { createVocabulary } from './vocabulary.ts'

const TOKENS = untagged({
  title: 'Rice prices rise',
  body: 'Rice farmers say prices of rice rise.',
})
const WRITTEN = ['<unknown>', '<end>', 'rice', 'prices', ...'abcdefghijkl'.split('')]
/** Narrow enough, and with a floor high enough, that both drop hypotheses. */
const BEAM = { width: 6, maxLength: 4, floor: 0.004 }

function randomGenerator(prepare = (network) => network) {
  const posTags = [...new Set(TOKENS.map(({ pos }) => pos))]
  const sizes = { embedding: 16, hidden: 16, written: WRITTEN.length, read: 1, styles: 2 }
  const shapes = shapesOf({ ...sizes, features: featureCount(posTags.length) })
  let seed = 0
  return {
    posTags,
    styles: ['news', 'house'],
    window: 64,
    encode,
    vocabulary: createVocabulary([...WRITTEN, 'farmers'], WRITTEN),
    network: prepare(toNetwork(mapWeights(shapes, (shape) => noise(shape, 0.4, ++seed)))),
  }
}

async function search(prepare?) {
  await requireBackend('wasm')
  const held = await searchPhrases(readArticle(randomGenerator(prepare), TOKENS), BEAM)
  return {
    phrases: held.map(({ root, ids }) => [root, ...ids]),
    ends: held.map(({ endProbability }) => Math.log(endProbability)),
  }
}

test('the search finds the same with quantised weights', async () => {
  const expected = await search()
  expect(expected.phrases.length).toBeGreaterThan(BEAM.width)
  expect(expected.phrases.length).toBeLessThan(BEAM.width * BEAM.maxLength)
  const actual = await search(forServing)
  expect(actual.phrases).toEqual(expected.phrases)
  expectClose(actual.ends, expected.ends, 2e-3)
})

describe('on wasm', () => {
  beforeAll(() => requireBackend('wasm'))

  test('the folded merge layer reads what the paper’s does', async () => {
    const { generator, context } = readArticle(randomGenerator(), TOKENS)
    const w = generator.network
    const windows = [0, 5].map((from) => ({ context, from, to: from + 5 }))
    const batch = toBatch(w, windows, 8)
    const [folded, plain] = [encode(w, batch, keepAll), encode(w, batch, keepAll, plainMergeInput)]
    expectClose(await folded.memory.data(), await plain.memory.data(), 1e-3)
  })

  test('a phrase’s trace holds what training computes for that phrase', async () => {
    const reading = readArticle(randomGenerator(), TOKENS)
    const pass = await passOver(reading, { beam: BEAM, explains: true })
    const phrases = pass.hypotheses
    const traces = phrases.map((phrase) => tracePhrase(pass, phrase, (keys) => keys.at(-1)))
    const steps = traces.flatMap((trace) => trace.steps)

    const targets = phrases.map(({ ids, root }) => ({ ids, style: root }))
    const forced = force(reading.generator.network, reading.tensors.source, targets, keepAll)
    const ofSteps = async (values) => (await values.data()).subarray(0, steps.length)
    expectClose(
      steps.map(({ probability, copiedShare }) => probability * copiedShare),
      await ofSteps(forced.copied),
    )
    expectClose(
      steps.map(({ probability, copiedShare }) => probability * (1 - copiedShare)),
      await ofSteps(forced.generated),
    )
  })
})
