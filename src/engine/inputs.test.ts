import { beforeAll, describe, expect, it } from 'vitest'
import { COFFEE, filler } from './fixtures/articles.ts'
import { checkInput } from './fixtures/check-input.ts'
import { INPUTS } from './fixtures/inputs.ts'
import { createEngine, LIMITS, type Engine } from './index.ts'

let engine: Engine
beforeAll(async () => {
  engine = await createEngine()
  return () => engine.dispose()
})

describe.each(['auto', 'generator', 'title-rank'] as const)('%s', (method) => {
  it.each(INPUTS.map((input) => [input.name, input] as const))('%s', (_, input) =>
    checkInput(input, (article) => engine.inspect(article, { method, top: 10 })),
  )
})

describe('at the limits', () => {
  const filled = (text: string, length: number = LIMITS.article) => ''.padEnd(length, text)

  it('reads the longest title and article, however their accents are stored', async () => {
    const title = filled('Chuyện dọc đường ', LIMITS.title)
    const body = `${filler('vi', 50_000)}\n${COFFEE.body}`.slice(-LIMITS.article)
    const article = { title: title.normalize('NFD'), body: body.normalize('NFD') }
    const { language, keyphrases } = await engine.analyze(article, { method: 'tfidf' })
    expect([language, body.length]).toEqual(['vi', LIMITS.article])
    expect(keyphrases).not.toEqual([])
  })

  it.each([
    ['title-too-long', { title: filled('a', LIMITS.title + 1) }],
    ['article-too-long', { lead: 'a', body: filled('a') }],
    ['article-too-long', { body: filled('\u0301', 3 * LIMITS.article + 1) }],
  ])('refuses one character more with %s', async (code, article) => {
    await expect(engine.analyze(article)).rejects.toMatchObject({ code })
  })

  // Each of these would run for minutes, were any step quadratic in the length of a token.
  it.each(['a', 'a-', '1,', '\u0323\u0301'])('offers no endless word of %j', async (unit) => {
    const article = { title: COFFEE.title, body: filled(unit).replace(/./, 'a') }
    const { keyphrases } = await engine.inspect(article, { language: 'vi', top: 10 })
    expect(keyphrases.map(({ text }) => text).join()).toMatch(/^.{1,1000}$/)
  })

  it('keeps a sea of letters and dots from the generator', async () => {
    const article = { title: COFFEE.title, body: filled('a.', LIMITS.article / 2) }
    const analysis = await engine.analyze(article, { language: 'vi' })
    expect(analysis).toMatchObject({ language: 'und', notice: 'no-model' })
  })
})
