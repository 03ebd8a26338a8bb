// Random weights write nonsense, so whatever holds here is owed to the guard and not to training.

import * as tf from '@tensorflow/tfjs-core'
import { beforeAll, describe, expect, test } from 'vitest'
import { startGpu } from '../nn/gpu/device.ts'
import { requireAdapter, requireBackend } from '../nn/testing/backends.ts'
import { expectClose } from '../nn/testing/numbers.ts'
import { mapWeights, storeArray } from '../nn/weights.ts'
import { loadSegmenter, tagChinese } from '../languages/zh/segmenter.ts'
import { seeded } from '../training/random.ts'
import { featureRows } from './features.ts'
import { decodeSummarizer, encodeSummarizer, loadSummarizer } from './file.ts'
import { agreesWithProcessor, openOnGpu } from './gpu/encoder.ts'
import { shapesOf } from './parameters.ts'
import { summarize } from './summarize.ts'

const TEXT = '本市图书馆7月接待读者12万人，苹果产量同比增长3.5%。'
const plainWords = ['称', '将', '发展']
const vocabulary = {
  written: ['<unknown>', '<end>', ...plainWords, '北京', '2', '亿'],
  characters: ['', '市'],
  posTags: ['', 'n'],
}

const table = (rows) =>
  storeArray({ shape: [rows.length, 4], values: Float32Array.from(rows.flat()) }, 'float32')
const [fruit, device] = [
  [3, 0, 0, 0],
  [0, 3, 0, 0],
]
const lexicon = {
  words: ['苹果', '产量', '电脑'],
  inventory: [[[0], [1]], [], []],
  sememeNames: ['水果', '电脑'],
  senses: table([fruit, device, fruit, device]),
  contexts: table([[0, 0, 0, 0], fruit, device]),
  sememes: table([fruit, device]),
}

function fileOf(seed) {
  const random = seeded(seed)
  const sizes = { embedding: 4, hidden: 16, written: 8, featureRows: featureRows(vocabulary) }
  const weights = mapWeights(shapesOf(sizes), (shape, name) => {
    const values = new Float32Array(tf.util.sizeFromShape(shape)).map(() => random() - 0.5)
    if (name === 'vocabularyBias') values[1] = -6
    return storeArray({ shape, values }, 'int8')
  })
  return encodeSummarizer({ lexicon, vocabulary, plainWords, pointer: true, weights })
}

async function headlineOf(text, seed = 1) {
  const summarizer = loadSummarizer(fileOf(seed))
  const tokens = tagChinese(await loadSegmenter(), { body: text })
  return summarize(summarizer, text, tokens).finally(() => tf.dispose(summarizer.network))
}

describe('a headline', () => {
  beforeAll(() => requireBackend('wasm'))

  test.each([1, 2, 3, 4])('holds no name or number that the text lacks (seed %i)', async (seed) => {
    const { summary } = await headlineOf(TEXT, seed)
    expect(summary).not.toBe('')
    expect(summary.replace(/12万|3\.5%|7/g, '')).not.toMatch(/北京|亿|\d|</)
  })

  test('says where each copied word stands in the text', async () => {
    const copied = []
    for (const seed of [1, 2, 3]) {
      const { summary, words } = await headlineOf(TEXT, seed)
      expect(words.map(({ text }) => text).join('')).toBe(summary)
      copied.push(...words.filter(({ source }) => source))
    }
    expect(copied).not.toEqual([])
    for (const { text, source } of copied)
      expect(TEXT.slice(source.start, source.end)).toBe(text.trim())
  })

  test.each([
    ['苹果产量', '水果'],
    ['苹果的电脑', '电脑'],
  ])('reads %s in the sense %s', async (text, sememe) => {
    const [word] = (await headlineOf(text)).ambiguous
    expect(word).toMatchObject({ text: '苹果', start: 0, end: 2 })
    expect(word.senses[0].sememes).toEqual([sememe])
  })

  test.each([1, 2, 3])('keeps to traditional characters (seed %i)', async (seed) => {
    const { summary } = await headlineOf('圖書館舉辦書展，讀者踴躍參與。', seed)
    expect(summary).toMatch(/^[圖書館舉辦展，讀者踴躍參與。]+$/)
  })

  test('of a long text comes from its opening, in whole sentences', async () => {
    const { read } = await headlineOf(TEXT.repeat(200))
    expect(read.end).toBeLessThan(300)
    expect(read.end % TEXT.length).toBe(0)
  })

  test.each(['', ' \n', '。！…'])('is empty for %j', async (text) => {
    expect(await headlineOf(text)).toMatchObject({ summary: '', words: [] })
  })

  test('is the same with an invisible character inside a word', async () => {
    const messy = TEXT.replace('图书', '图\u200b书')
    expect((await headlineOf(messy)).summary).toBe((await headlineOf(TEXT)).summary)
  })

  test('leaves no tensor behind', async () => {
    const before = tf.memory().numTensors
    await headlineOf(TEXT)
    expect(tf.memory().numTensors).toBe(before)
  })

  test('is the same when a GPU reads the text, which leaves no tensor behind', async () => {
    const [summarizer, gpu] = [loadSummarizer(fileOf(1)), await startGpu(await requireAdapter())]
    const tokens = tagChinese(await loadSegmenter(), { body: TEXT })
    const open = (seed) => openOnGpu(gpu, summarizer, decodeSummarizer(fileOf(seed)).weights)
    const before = tf.memory().numTensors
    expect(await agreesWithProcessor(await open(1), summarizer)).toBe(true)
    expect(await agreesWithProcessor(await open(2), summarizer)).toBe(false)

    const expected = await summarize(summarizer, TEXT, tokens)
    const actual = await summarize(summarizer, TEXT, tokens, await open(1))
    expect(actual.summary).toBe(expected.summary)
    expectClose(
      ...[actual, expected].map(({ words }) => words.map((word) => word.probability)),
      1e-4,
    )
    expect(tf.memory().numTensors).toBe(before)
  })
})
