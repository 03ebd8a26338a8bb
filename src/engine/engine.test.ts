import * as tf from '@tensorflow/tfjs-core'
import { beforeAll, describe, expect, it, vi } from 'vitest'
import { chooseSoftwareGpu } from '../nn/testing/backends.ts'
import { phraseIdentity } from '../text/phrases.ts'
import { COFFEE, FERRY, METRO } from './fixtures/articles.ts'
import { createEngine, type Analysis, type Article, type Engine } from './index.ts'

let engine: Engine
beforeAll(async () => {
  engine = await createEngine()
  return () => engine.dispose()
})

const identities = ({ keyphrases }: Analysis) => keyphrases.map(({ text }) => phraseIdentity(text))
const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value)

describe.each(['auto', 'generator'] as const)('%s', (method) => {
  const analyze = (article: Article, top = 5) => engine.analyze(article, { method, top })

  it('finds the subject, and lists phrases of both kinds, best first', async () => {
    const analysis = await analyze(COFFEE)
    const { language, keyphrases } = analysis
    expect(language).toBe('vi')
    expect(identities(analysis).slice(0, 5).join()).toContain(phraseIdentity('cà phê'))
    expect(keyphrases.filter(({ kind }) => kind === 'present')).toHaveLength(5)
    expect(keyphrases.filter(({ kind }) => kind === 'absent')).toHaveLength(5)
    expect(keyphrases).toEqual(keyphrases.toSorted((a, b) => b.score - a.score))
    expect(new Set(identities(analysis)).size).toBe(10)
  })

  it('stops the default list early', async () => {
    const { keyphrases } = await engine.analyze(COFFEE, { method })
    expect(keyphrases.length).toBeGreaterThan(0)
    expect(keyphrases).toEqual((await analyze(COFFEE, 10)).keyphrases.slice(0, keyphrases.length))
  })
})

describe.each([
  ['vi', COFFEE, /cà phê|hạn hán/i],
  ['en', FERRY, /ferry|strike/i],
  ['zh', METRO, /地铁|新线/],
])('in %s', (language, article, subject) => {
  it.each([
    ['auto', 'tokens'],
    ['title-rank', 'graph'],
    ['ksel', 'clusters'],
    ['gksel', 'sentences'],
    ['tfidf', 'tokens'],
    ['textrank', 'tokens'],
  ] as const)('%s finds the subject, and gives its %s', async (method, insight) => {
    const inspection = await engine.inspect(article, { method, top: 10 })
    expect([inspection.language, inspection.notice]).toEqual([language, undefined])
    expect(inspection.keyphrases.map(({ text }) => text).join()).toMatch(subject)
    expect(inspection[insight]).toBeDefined()
  })
})

describe('Chinese', () => {
  it('has title attention and suggestions', async () => {
    const { attention, keyphrases } = await engine.inspect(METRO, { top: 5 })
    expect(attention!.titleLength).toBeGreaterThan(0)
    expect(keyphrases.filter(({ kind }) => kind === 'absent')).not.toEqual([])
  })

  it('gets a headline, which no other language does', async () => {
    const { summary, words } = await engine.summarize(METRO.body)
    expect(summary).toMatch(/地铁|新线/)
    expect(words.map(({ text }) => text).join('')).toBe(summary)
    expect((await engine.summarize(' 。')).summary).toBe('')
    await expect(engine.summarize(FERRY.body)).rejects.toMatchObject({
      code: 'unsupported-language',
      message: expect.stringContaining('Chinese text only'),
    })
  })
})

describe('inspect', () => {
  it('lists runners-up after the default list', async () => {
    const { keyphrases, recommended } = await engine.inspect(COFFEE, { runnersUp: 2 })
    expect(keyphrases.slice(0, recommended)).toEqual((await engine.analyze(COFFEE)).keyphrases)
    expect(keyphrases.slice(recommended).filter(({ kind }) => kind === 'present')).toHaveLength(2)
  })

  it('gives attention that sums to one over the title and over the text', async () => {
    const { tokens, attention } = await engine.inspect(COFFEE)
    const { titleLength, contextToTitle, titleToContext, standIn } = attention!
    expect([titleLength, standIn]).toEqual([COFFEE.title.split(' ').length, false])
    expect([contextToTitle.length, titleToContext.length]).toEqual([
      tokens.length * titleLength,
      tokens.length,
    ])
    expect(sum(contextToTitle.subarray(-titleLength))).toBeCloseTo(1)
    expect(sum(titleToContext)).toBeCloseTo(1)
  })

  it('traces steps that multiply to the probability that the search found', async () => {
    const { origins, beam } = await engine.inspect(COFFEE, { method: 'generator', top: 5 })
    expect(origins).toHaveLength(10)
    for (const { steps, node } of origins.map(({ trace }) => trace!)) {
      const product = steps.reduce((all, { probability }) => all * probability, 1)
      expect(product / beam[node].endProbability).toBeCloseTo(1, 2)
      for (const { attention } of steps) expect(sum(attention)).toBeCloseTo(1)
    }
  })

  it('says when the opening sentence stood in for a title', async () => {
    expect((await engine.inspect({ body: COFFEE.body })).attention).toMatchObject({ standIn: true })
  })
})

describe('the engine', () => {
  it('offers no stock tag for a text that has no subject', async () => {
    const { keyphrases } = await engine.analyze({ body: 'Xin chào các bạn' })
    expect(keyphrases.filter(({ kind }) => kind === 'absent')).toEqual([])
  })

  it.each(['', ' \n ', '... !'])('gives an empty list for %j', async (body) => {
    expect((await engine.analyze({ body })).keyphrases).toEqual([])
    expect((await engine.inspect({ body }, { language: 'vi' })).keyphrases).toEqual([])
  })

  it.each(['Երևանում ձյուն է տեղացել', '2024'])('says that no model reads %j', async (body) => {
    expect((await engine.analyze({ body })).notice).toBe('no-model')
  })

  it.each<[string, object, object?]>([
    ['invalid-input', { body: 5 }],
    ['invalid-input', COFFEE, { top: 0 }],
    ['invalid-input', COFFEE, { method: 'best' }],
  ])('refuses with %s', async (code, article, options) => {
    await expect(engine.analyze(article, options)).rejects.toMatchObject({ code })
  })

  it('answers calls made at once as it answers them one by one, and keeps no tensor', async () => {
    const articles = [COFFEE, { title: COFFEE.title }, { body: COFFEE.body }]
    const single = []
    for (const article of articles) single.push(await engine.inspect(article))
    const { numTensors } = tf.memory()
    expect(await Promise.all(articles.map((article) => engine.inspect(article)))).toEqual(single)
    expect(tf.memory().numTensors).toBe(numTensors)
  })

  it('gives the same phrases on WebGPU as on wasm, and overlapping calls share a wait', async () => {
    chooseSoftwareGpu()
    const onGpu = await createEngine({ backend: 'webgpu' })
    const alone = await onGpu.analyze(COFFEE, { top: 5 })
    const waits = vi.spyOn(GPUBuffer.prototype, 'mapAsync')
    const [, actual] = await Promise.all(
      [{ title: COFFEE.title }, COFFEE].map((article) => onGpu.analyze(article, { top: 5 })),
    )
    expect(waits).toHaveBeenCalledOnce()
    expect(actual).toEqual(alone)
    const expected = await engine.analyze(COFFEE, { top: 5 })
    await onGpu.dispose()
    expect([onGpu.backend, engine.backend]).toEqual(['webgpu', 'wasm'])
    expect(actual.keyphrases).toEqual(
      expected.keyphrases.map((phrase) => ({ ...phrase, score: expect.closeTo(phrase.score, 3) })),
    )
  })
})
