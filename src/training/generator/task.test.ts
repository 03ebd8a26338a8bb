import * as tf from '@tensorflow/tfjs'
import { beforeAll, expect, it } from 'vitest'
import { VARIANTS } from '../../../research/generator/variants.ts'
import { toContext } from '../../generator/context.ts'
import { articleIds, createVocabulary } from '../../generator/vocabulary.ts'
import { chooseSoftwareGpu } from '../../nn/testing/backends.ts'
import { untagged } from '../../tagger/untagged.ts'
import { activateTrainingBackend } from '../backend.ts'
import { seeded } from '../random.ts'
import { EMBEDDING_WIDTH, generatorTask, SHIPPED, type Design, type Prepared } from './task.ts'

// Long enough for WebGPU to split the output layer's gradient along its inner axis.
const WRITTEN = 2048
const keys = [
  '<unknown>',
  '<end>',
  'lũ',
  'mưa',
  'lớn',
  ...Array.from({ length: WRITTEN }, (_, i) => `t${i}`),
]

function taskOf(design: Design) {
  const idOf = articleIds(createVocabulary(keys, []))
  const context = toContext(
    untagged({ title: 'Mưa lớn ở Huế', body: 'Huế có mưa lớn cả đêm.' }),
    [''],
    idOf,
  )
  const phrases = [['mưa', 'lớn'], ['huế'], ['lũ']].map((phrase, i) => ({
    forms: [phrase.map(idOf)],
    core: i < 2,
    type: i,
  }))
  const examples = [{ context, phrases, style: 0, weight: 1 }]
  const random = seeded(1)
  const prepared: Prepared = {
    keys,
    spellings: keys.slice(0, WRITTEN),
    posTags: [''],
    styles: ['news'],
    window: 64,
    embeddings: new Float32Array(keys.length * EMBEDDING_WIDTH).map(() => (random() - 0.5) / 2),
    train: examples,
    dev: examples,
  }
  const task = generatorTask(
    design,
    prepared,
    { hidden: 16, dropout: 0, batchTokens: 128 },
    async () => {},
  )
  const weights = tf.tensor1d(task.initialWeights(seeded(1)))
  const loss = (flat: tf.Tensor) => task.loss(flat, examples, seeded(1))
  return { weights, loss, gradient: tf.grad(loss)(weights) }
}

beforeAll(() => activateTrainingBackend('cpu', 1))

it.each<[string, Design]>([
  ['the shipped network', SHIPPED],
  ['CopyCNN', VARIANTS['copy-cnn']],
  ['TG-Net', VARIANTS['tg-net']],
])('has a gradient that finite differences confirm, for %s', (_, design) => {
  const { weights, loss, gradient } = taskOf(design)
  const slope = tf.norm(gradient).arraySync() as number
  const step = tf.mul(gradient, 0.003 / slope)
  const rise = tf
    .sub(loss(tf.add(weights, step)), loss(tf.sub(weights, step)))
    .arraySync() as number
  expect(rise / 0.006 / slope).toBeCloseTo(1, 1)
})

it('has the same gradient on WebGPU', async () => {
  const expected = await taskOf(SHIPPED).gradient.data()
  chooseSoftwareGpu()
  await activateTrainingBackend('webgpu', 1)
  const actual = await taskOf(SHIPPED).gradient.data()
  expect(
    expected.reduce((worst, value, i) => Math.max(worst, Math.abs(value - actual[i])), 0),
  ).toBeLessThan(1e-3)
})
