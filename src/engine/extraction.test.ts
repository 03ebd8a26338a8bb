import * as tf from '@tensorflow/tfjs-core'
import { describe, expect, test } from 'vitest'
import { encodeExtractors, loadExtractors } from '../extractors/file.ts'
import { relatednessShapes } from '../extractors/relatedness.ts'
import { PACKED } from '../languages/index.ts'
import { otherLanguage, plainReader } from '../languages/readers.ts'
import { activateWasm } from '../nn/backends/wasm.ts'
import { mapWeights, storeArray } from '../nn/weights.ts'
import { READERS } from '../story/fixtures/reading.ts'
import { spellPresent } from '../story/spelling.ts'
import { readStory } from '../story/story.ts'
import { seeded } from '../training/random.ts'
import { extract } from './extraction.ts'

const textsOf = (story, phrases) => phrases.map(({ ranges }) => spellPresent(story, ranges))

describe.each(['auto', 'tfidf', 'textrank'])('%s without a model', (method) => {
  async function phrasesOf(code, article) {
    const language = PACKED[code] ? { ...PACKED[code], ...PACKED[code].bare } : otherLanguage(code)
    const story = readStory(plainReader(language), article)
    return textsOf(story, (await extract(story, method, 10)).phrases)
  }

  test('lists a French phrase whole and once, and no stop word', async () => {
    const phrases = await phrasesOf('fr', {
      title: 'Les voitures électriques gagnent du terrain',
      body: "Les voitures électriques se vendent bien. Le prix des voitures électriques baisse, et l'autonomie des voitures électriques augmente.",
    })
    expect(phrases[0]).toBe('voitures électriques')
    expect(phrases.slice(1).join(' ')).not.toMatch(/voitures|électriques|\b(?:les|des|l')/i)
  })

  test('finds Thai words', async () => {
    const body = 'น้ำมันแพงขึ้นอีก รัฐบาลจะลดภาษีน้ำมัน ประชาชนใช้น้ำมันน้อยลง'
    expect((await phrasesOf('th', { body }))[0]).toContain('น้ำมัน')
  })

  test('reads Vietnamese without accents, and skips photo credits', async () => {
    const body =
      'Gia vang da tang manh.\nAnh: Toa Soan\nGia vang cua the gioi cung tang.\nAnh: Toa Soan\nNhung gia vang se giam.'
    const phrases = await phrasesOf('vi', { body })
    expect(phrases[0].toLowerCase()).toBe('gia vang')
    expect(phrases.join(' ')).not.toMatch(/soan|\b(?:cua|nhung)\b/i)
  })

  test('keeps a name whole, with its number', async () => {
    const body = 'Shops in New York ran out of the iPhone 15. The iPhone 15 is back in New York.'
    expect((await phrasesOf('en', { body })).slice(0, 2).sort()).toEqual(['New York', 'iPhone 15'])
  })

  test('reads a long text to its end', async () => {
    const filler = Array.from({ length: 2000 }, (_, i) => `The k${i} is here.`).join(' ')
    expect(
      (
        await phrasesOf('en', {
          body: `${filler} The volcano and the ash. The volcano and the lava.`,
        })
      )[0],
    ).toBe('volcano')
  })
})

await activateWasm()
const chinese = (article) => readStory(READERS.zh, article)
const NEWS = {
  title: '地铁新线开通',
  body: '地铁新线周末开通，连接机场和火车站。乘客乘坐地铁到机场只需半小时。票价不变，地铁每天运营。',
}

const random = seeded(1)
const noise = (shape) =>
  storeArray(
    { shape, values: new Float32Array(tf.util.sizeFromShape(shape)).map(() => random() / 8) },
    'int8',
  )
const words = ['地铁', '机场', '开通', '乘客', '票价']
const file = {
  statistics: {
    idf: noise([1, 5]),
    burstiness: noise([1, 5]),
    titleShare: noise([1, 5]),
    topics: noise([3, 5]),
  },
  relatedness: mapWeights(relatednessShapes(16), noise),
}
const vectors = { words, table: noise([5, 16]) }
const extractors = loadExtractors(encodeExtractors({ ...file, vectors }), String)

async function run(method, article) {
  const story = chinese(article)
  const { phrases, explain } = await extract(story, method, 10, extractors)
  return {
    texts: textsOf(story, phrases),
    scores: phrases.map(({ score }) => score),
    insight: await explain(),
  }
}

describe.each(['tfidf', 'textrank', 'title-rank', 'ksel', 'gksel'])('%s for Chinese', (method) => {
  test('scores from 1 down to 0, and frees its tensors', async () => {
    const tensors = tf.memory().numTensors
    const { scores } = await run(method, NEWS)
    expect(scores.length).toBeGreaterThan(2)
    expect([1, ...scores, 0]).toEqual([1, ...scores, 0].sort((a, b) => b - a))
    expect(tf.memory().numTensors).toBe(tensors)
  })

  test('treats traditional text as simplified, and shows it as typed', async () => {
    const simplified = await run(method, { body: '地铁连接机场。机场很远，地铁很快。' })
    const traditional = await run(method, { body: '地鐵連接機場。機場很遠，地鐵很快。' })
    expect(traditional.scores).toEqual(simplified.scores)
    expect(traditional.texts.join()).toContain('機場')
  })

  test('keeps speakers’ labels out', async () => {
    const body = '[10:01] 司机：地铁开通了。\n[10:02] 站长：地铁到机场。\n[10:03] 司机：票价呢？'
    const { texts } = await run(method, { body })
    expect(texts.join()).toContain('地铁')
    expect(texts.join()).not.toMatch(/司机|站长|10/)
  })

  test('answers a single word with that word, and function words with nothing', async () => {
    expect((await run(method, { title: '火山' })).texts).toEqual(['火山'])
    expect((await run(method, { body: '是的。' })).texts).toEqual([])
  })
})

test('splits a word’s PageRank into three contributions and an even share', async () => {
  const { graph } = (await run('title-rank', NEWS)).insight
  const rests = graph.words.map(({ score, contributions }) =>
    Object.values(contributions).reduce((rest, part) => rest - part, score),
  )
  for (const rest of rests) expect(rest).toBeCloseTo(rests[0], 4)
  expect(
    graph.edges.map((edge) =>
      edge
        .map((i) => graph.words[i].text)
        .sort()
        .join(),
    ),
  ).toContain('地铁,机场')
})

test('tells when the first sentence stood in for the title', async () => {
  expect((await run('title-rank', NEWS)).insight.title.standIn).toBe(false)
  expect((await run('title-rank', { body: NEWS.body })).insight.title.standIn).toBe(true)
})

test('gives the clusters, and each speaker’s sentences with their weights', async () => {
  const body = '甲：地铁开通了。好！\n乙：地铁到机场。'
  const { clusters, sentences } = (await run('gksel', { body })).insight
  expect(clusters.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1)
  expect(
    sentences.map(({ speaker, span, weight }) => [
      speaker,
      body.slice(span.start, span.end),
      weight > 0,
    ]),
  ).toEqual([
    ['甲', '地铁开通了。', true],
    ['甲', '好！', false],
    ['乙', '地铁到机场。', true],
  ])
})

test('explains TF-IDF by counts, TextRank by neighbours and GKSeL by its two lists', async () => {
  const article = { body: '地铁到机场。地铁开通。' }
  const { frequencies } = (await run('tfidf', article)).insight
  expect(frequencies.find(({ text }) => text === '地铁').count).toBe(2)

  const { words, edges } = (await run('textrank', article)).insight.neighbours
  expect(words[0]).toMatchObject({ text: '地铁', neighbours: words.length - 1 })
  const joined = edges.map((edge) => edge.map((i) => words[i].text).join())
  expect(joined).toContain('地铁,机场')
  expect(joined.filter((pair) => /机场/.test(pair) && /开通/.test(pair))).toEqual([])

  const { likeness } = (await run('gksel', NEWS)).insight
  expect(likeness.words.every(({ lists }) => lists.length > 0)).toBe(true)
  expect(likeness.words.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(1)
  expect((await run('ksel', NEWS)).insight.likeness).toBeUndefined()
})

test('refuses word vectors that the file was not trained on', () => {
  const other = { words: ['one'], width: 16, values: new Float32Array(16) }
  expect(() => loadExtractors(encodeExtractors(file), String, () => other)).toThrow(
    'other word vectors',
  )
})
