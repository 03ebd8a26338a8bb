import * as tf from '@tensorflow/tfjs-core'
import { beforeAll, expect, test, vi } from 'vitest'
import { openArena } from '../../nn/kernels/wasm/arena.ts'
import { requireBackend } from '../../nn/testing/backends.ts'
import { expectClose, noise } from '../../nn/testing/numbers.ts'
import { mapWeights, storeArray, uploadWeights } from '../../nn/weights.ts'
import { untagged } from '../../tagger/untagged.ts'
import { encode } from '../encoder.ts'
import { featureCount } from '../features.ts'
import { shapesOf, toNetwork } from '../parameters.ts'
import { runPass } from '../pass.ts'
import { createVocabulary } from '../vocabulary.ts'
import { openCpuRunner } from './pass.ts'

/** Not a whole number of panels. */
const WRITTEN = ['<unknown>', '<end>', 'rice', 'prices', ...'abcdefghijklmno'.split('')]
const BEAM = { width: 6, maxLength: 4, floor: 0.004 }

const letter = (i: number) => WRITTEN[4 + (i % 15)]
const story = (sentences: number) =>
  Array.from(
    { length: sentences },
    (_, i) => `Paddy ${letter((i / 15) | 0)} says prices of rice ${letter(i)}.`,
  ).join(' ')
const requestFor = (body: string, title = 'Rice prices rise') => ({
  tokens: untagged({ title, body }),
  beam: BEAM,
  explains: true,
})

let generator
beforeAll(async () => {
  await requireBackend('wasm')
  const sizes = { embedding: 16, hidden: 16, written: WRITTEN.length, read: 1, styles: 2 }
  let seed = 0
  generator = {
    posTags: [''],
    styles: ['news', 'house'],
    window: 160,
    vocabulary: createVocabulary([...WRITTEN, 'farm'], WRITTEN),
    weights: mapWeights(shapesOf({ ...sizes, features: featureCount(1) }), (shape) =>
      storeArray({ shape, values: noise(shape, 0.4, ++seed).dataSync<'float32'>() }, 'int8'),
    ),
  }
})

test.each([
  ['one token', requestFor('Rice', '')],
  ['one window', requestFor(story(2))],
  ['two windows', requestFor(story(25))],
  ['many windows', requestFor(story(105))],
])('gives what the tfjs form does, on %s', async (_, request) => {
  const network = tf.tidy(() => toNetwork(uploadWeights(generator.weights)))
  const expected = await runPass({ ...generator, encode, network }, request)
  const actual = await openCpuRunner(generator, await openArena()).run(request)

  const phrases = ({ hypotheses }) => hypotheses.map(({ root, ids }) => [root, ...ids])
  expect(phrases(actual).length).toBeGreaterThan(BEAM.width)
  expect(phrases(actual)).toEqual(phrases(expected))
  for (const numbersOf of [
    (pass) => pass.hypotheses.map(({ endProbability }) => Math.log(endProbability)),
    (pass) => pass.styles,
    (pass) => pass.spanRoles.subarray(0, actual.spanRoles.length),
    (pass) => pass.titleToContext,
    (pass) => pass.workings.contextToTitle,
    (pass) => pass.workings.glance(1, 2).attention,
    (pass) => [pass.workings.glance(1, 2).copyGate],
  ]) {
    expectClose(numbersOf(actual), numbersOf(expected), 3e-3)
  }
})

test.each([
  ['changed', 'f says prices of farm a'],
  ['added', 'f says prices of farm rice a'],
  ['dropped', 'f says prices of a'],
])(
  'encodes one window again when a word is %s, and gives what a fresh run does',
  async (_, edit) => {
    const arena = await openArena()
    const biGru = vi.fn<typeof arena.routines.biGru>(arena.routines.biGru)
    arena.routines = { ...arena.routines, biGru }
    const { run } = openCpuRunner(generator, arena)
    await run(requestFor(story(105)))
    biGru.mockClear()

    const edited = requestFor(story(105).replace('f says prices of rice a', edit))
    const [again, fresh] = [
      await run(edited),
      await openCpuRunner(generator, await openArena()).run(edited),
    ]
    expect(biGru).toHaveBeenCalledTimes(3) // the title, and a window's two layers
    expect(again.hypotheses).toEqual(fresh.hypotheses)
    expect(again.spanRoles).toEqual(fresh.spanRoles)
  },
)
