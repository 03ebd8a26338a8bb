import { beforeAll, expect, it, vi } from 'vitest'
import { COFFEE, COFFEE_ARCHIVE, FERRY } from './fixtures/articles.ts'
import {
  createEngine,
  EMPTY_PROFILE,
  readProfile,
  withListed,
  writeProfile,
  type Engine,
  type Helper,
} from './index.ts'

let engine: Engine
beforeAll(async () => {
  engine = await createEngine()
  return () => engine.dispose()
})

it('learns from the usable articles, and tags alike after a round trip through a file', async () => {
  const unusable = [
    { ...FERRY, keyphrases: ['Orkney'] },
    { ...COFFEE, keyphrases: [' '] },
    { title: 'cà phê '.repeat(100), keyphrases: ['cà phê'] },
  ]
  const profile = await engine.learn([...unusable, ...COFFEE_ARCHIVE])
  expect(profile.learned!.archives).toMatchObject([
    { language: 'vi', articles: COFFEE_ARCHIVE.length },
  ])
  const both = await engine.learn([unusable[0]!], { profile, name: 'ferries' })
  expect(both.learned!.archives).toMatchObject([
    { language: 'vi' },
    { language: 'en', name: 'ferries' },
  ])
  expect((await engine.analyze(COFFEE, { profile: both })).profileNotice).toBeUndefined()

  const { keyphrases } = await engine.analyze(COFFEE, { profile, top: 3 })
  const known = keyphrases.filter((phrase) => phrase.known).map(({ text, kind }) => [text, kind])
  expect(Object.fromEntries(known)).toEqual({
    'Giá Cà Phê': 'present',
    'Chuyện Nhà Nông 360': 'absent',
  })
  const reread = readProfile(writeProfile(both))
  expect((await engine.analyze(COFFEE, { profile: reread, top: 3 })).keyphrases).toEqual(keyphrases)
}, 60_000)

it('finds a listed tag in traditional Chinese', async () => {
  const rules = withListed(EMPTY_PROFILE.rules, [{ tag: '臺北捷運', aliases: ['地鐵'] }])
  const article = { title: '地鐵新線通車', body: '新的地鐵線路今天開通，乘客可以直達機場。' }
  const { keyphrases } = await engine.analyze(article, {
    profile: { rules: { ...rules, listedOnly: true } },
  })
  expect(keyphrases.map(({ text, spans }) => [text, spans.length])).toEqual([['臺北捷運', 2]])
}, 60_000)

it('says why listed-only offers nothing, or everything', async () => {
  const only = { ...EMPTY_PROFILE.rules, listedOnly: true }
  const unlimited = await engine.analyze(COFFEE, { profile: { rules: only } })
  expect(unlimited.profileNotice).toBe('empty-vocabulary')
  expect(unlimited.keyphrases).not.toEqual([])
  const rules = withListed(only, [{ tag: 'Norby', aliases: [] }])
  expect(await engine.analyze(COFFEE, { profile: { rules } })).toMatchObject({
    keyphrases: [],
    profileNotice: 'none-listed',
  })
}, 60_000)

it('stops when its signal is aborted', async () => {
  const stop = new AbortController()
  const { signal } = stop
  const seen: number[] = []
  const learning = engine.learn(COFFEE_ARCHIVE, {
    signal,
    onProgress: ({ done }) => seen.push(done) === 2 && stop.abort(),
  })
  await expect(learning).rejects.toMatchObject({ name: 'AbortError' })
  await expect(engine.analyze(COFFEE, { signal })).rejects.toMatchObject({ name: 'AbortError' })
  await engine.analyze(COFFEE)
  expect(seen).toEqual([1, 2])
}, 60_000)

it('says what is wrong with an archive or a profile', async () => {
  await expect(engine.learn([])).rejects.toMatchObject({ code: 'no-tagged-articles' })
  await expect(engine.analyze(COFFEE, { profile: 'house.keylens' as never })).rejects.toThrow(
    /readProfile/,
  )
  expect(() => readProfile(new Uint8Array(9))).toThrow(
    expect.objectContaining({ code: 'profile-damaged' }),
  )
})

it('learns the same profile when another engine shares the work', async () => {
  const archive = [1, 2, 3].flatMap((week) =>
    COFFEE_ARCHIVE.map((article) => ({ ...article, title: `${article.title}, tuần ${week}` })),
  )
  const other = await createEngine()
  const helper = vi.fn<Helper>((task) => other.study(structuredClone(task)))
  const shared = await engine.learn(archive, { helpers: [helper] })
  await other.dispose()
  expect(new Set(helper.mock.calls.map(([{ stage }]) => stage)).size).toBe(2)
  expect(shared).toEqual(await engine.learn(archive))
}, 60_000)
