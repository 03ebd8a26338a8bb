import * as tf from '@tensorflow/tfjs-core'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { startGpu } from '../../nn/gpu/device.ts'
import { requireAdapter, requireBackend } from '../../nn/testing/backends.ts'
import { expectClose, noise } from '../../nn/testing/numbers.ts'
import { mapWeights, storeArray, uploadWeights } from '../../nn/weights.ts'
import { untagged } from '../../tagger/untagged.ts'
import { encode } from '../encoder.ts'
import { featureCount } from '../features.ts'
import { shapesOf, SPAN_ROLES, toNetwork } from '../parameters.ts'
import { runPass } from '../pass.ts'
import { AUTO_BEAM } from '../search.ts'
import { createVocabulary } from '../vocabulary.ts'
import { openOnGpu } from './generator.ts'
import { agreesWithProcessor } from './trial.ts'

/** Narrow enough, and with a floor high enough, that both drop hypotheses. */
const BEAM = { width: 6, maxLength: 4, floor: 0.002 }
const words = (count, word) => Array.from({ length: count }, (_, i) => word(i)).join(' ')
const ARTICLES = {
  'a short article': { title: 'Rice prices rise', body: 'Rice farmers say prices of rice rise.' },
  'one word': { body: 'Rice' },
  'a long title': { title: words(60, (i) => `w${i % 9}`), body: 'Farmers rise.' },
  'many windows': { title: 'w1 farmers', body: words(300, (i) => `w${(i * i) % 431}`) },
}
const requestFor = (article, beam = BEAM) => ({ tokens: untagged(article), beam, explains: true })

let gpu
beforeAll(async () => {
  await requireBackend('wasm')
  gpu = await startGpu(await requireAdapter())
})

async function randomGenerator({ written, scale, ...sizes }) {
  const spellings = ['<unknown>', '<end>', 'rice', ...words(written - 3, (i) => `w${i}`).split(' ')]
  const shapes = shapesOf({ ...sizes, written, read: 1, features: featureCount(3) })
  let seed = 0
  const stored = mapWeights(shapes, (shape) =>
    storeArray({ shape, values: noise(shape, scale, ++seed).dataSync() }, 'float32'),
  )
  const generator = {
    posTags: ['', 'N', 'V'],
    styles: ['news', 'house'].slice(0, sizes.styles),
    window: 64,
    encode,
    weights: stored,
    vocabulary: createVocabulary([...spellings, 'farmers'], spellings),
    network: toNetwork(uploadWeights(stored)),
  }
  return { generator, onGpu: await openOnGpu(gpu, generator) }
}

/** Every number of a pass. */
function numbersOf({ hypotheses, styles, spanRoles, titleToContext, workings, context }) {
  const glances = hypotheses.flatMap(({ ids, row }) => {
    const { attention, copyGate } = workings.glance(ids.length - 1, row)
    return [...attention, copyGate]
  })
  const roles = spanRoles.subarray(0, context.tokenIds.length * SPAN_ROLES)
  return {
    phrases: hypotheses.map(({ root, ids }) => [root, ...ids]),
    logs: hypotheses.flatMap((each) => [each.probability, each.endProbability].map(Math.log)),
    shares: [...styles, ...roles, ...titleToContext, ...workings.contextToTitle, ...glances],
  }
}

async function expectAsDefined({ generator, onGpu }, request) {
  const actual = numbersOf((await onGpu.run([request]))[0])
  const expected = numbersOf(await runPass(generator, request))
  expect(expected.phrases.length).toBeGreaterThan(1)
  expect(actual.phrases).toEqual(expected.phrases)
  expectClose(actual.logs, expected.logs, 2e-3)
  expectClose(actual.shares, expected.shares, 2e-3)
}

describe('a small network', () => {
  let small
  beforeAll(async () => {
    small = await randomGenerator({ embedding: 24, hidden: 16, written: 15, styles: 2, scale: 0.4 })
  })

  test.each(Object.keys(ARTICLES))('gives what its definition does for %s', (name) =>
    expectAsDefined(small, requestFor(ARTICLES[name])),
  )

  test('gives what its definition does with a beam wider than a tile', () =>
    expectAsDefined(
      small,
      requestFor(ARTICLES['a short article'], { width: 50, maxLength: 2, floor: 1e-5 }),
    ))

  test('gives an article the very same numbers in a batch, whatever its buffers held', async () => {
    const requests = Object.values(ARTICLES).map((article) => requestFor(article))
    const alone = []
    for (const request of requests) alone.push(...(await small.onGpu.run([request])))
    const { value: createBuffer } = Object.getOwnPropertyDescriptor(
      GPUDevice.prototype,
      'createBuffer',
    )
    const spoilt = vi.spyOn(GPUDevice.prototype, 'createBuffer')
    spoilt.mockImplementation(function (descriptor) {
      const buffer = createBuffer.call(this, { ...descriptor, mappedAtCreation: true })
      new Float32Array(buffer.getMappedRange()).fill(NaN)
      buffer.unmap()
      return buffer
    })
    const batched = await small.onGpu.run(requests).finally(() => spoilt.mockRestore())
    expect(batched.map(numbersOf)).toEqual(alone.map(numbersOf))
  })

  test('takes under 60 dispatches and one wait for any batch, and compiles nothing', async () => {
    const spies = [
      vi.spyOn(GPUComputePassEncoder.prototype, 'dispatchWorkgroups'),
      vi.spyOn(GPUBuffer.prototype, 'mapAsync'),
      vi.spyOn(GPUDevice.prototype, 'createShaderModule'),
    ]
    const beam = { ...AUTO_BEAM, floor: 0.2 }
    await small.onGpu.run(Object.values(ARTICLES).map((article) => requestFor(article, beam)))
    expect(spies.map(({ mock }) => mock.calls.length)).toEqual([43, 1, 0])
    vi.restoreAllMocks()
  })

  test('fails its trial with any other weights than the processor’s', async () => {
    const { generator, onGpu } = small
    const onProcessor = { ...generator, run: (request) => runPass(generator, request) }
    expect(await agreesWithProcessor(onGpu, onProcessor)).toBe(true)
    const weights = { ...generator.weights, mergeInput: zeros(generator.weights.mergeInput) }
    const other = await openOnGpu(gpu, { ...generator, weights })
    expect(await agreesWithProcessor(other, onProcessor)).toBe(false)
  })
})

test('a network of the shipped width gives what its definition does', async () => {
  const sizes = { embedding: 128, hidden: 96, written: 603, styles: 1, scale: 0.15 }
  const request = requestFor(ARTICLES['a short article'], { ...BEAM, maxLength: 2, floor: 1e-4 })
  await expectAsDefined(await randomGenerator(sizes), request)
})

function zeros({ shape }) {
  return storeArray({ shape, values: new Float32Array(tf.util.sizeFromShape(shape)) }, 'float32')
}
