import { cp, mkdtemp, readFile, rm, truncate, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { packDownloader } from './download.ts'
import { COFFEE } from './fixtures/articles.ts'
import { createEngine, type DownloadProgress } from './index.ts'

let models: string
let manifestPath: string
let generatorPath: string

const install = () => cp('public/models/vi', join(models, 'vi'), { recursive: true })

beforeEach(async () => {
  models = await mkdtemp(join(tmpdir(), 'keylens-'))
  await install()
  manifestPath = join(models, 'vi/manifest.json')
  generatorPath = join(
    models,
    'vi',
    JSON.parse(await readFile(manifestPath, 'utf8')).files.generator.path,
  )
  return () => rm(models, { recursive: true })
})

it.each<[string, string, () => Promise<unknown>]>([
  ['model-missing', 'missing weights', () => rm(generatorPath)],
  ['model-missing', 'a missing manifest', () => rm(manifestPath)],
  ['model-corrupt', 'truncated weights', () => truncate(generatorPath, 1000)],
  ['model-corrupt', 'a web page for a manifest', () => writeFile(manifestPath, '<!doctype html>')],
  ['model-too-new', 'a later format', () => writeFile(manifestPath, '{"formatVersion":99}')],
])('says %s for %s, and works once the pack is mended', async (code, _, damage) => {
  await damage()
  const engine = await createEngine({ models })
  await expect(engine.analyze(COFFEE)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(models),
  })
  await install()
  expect((await engine.analyze(COFFEE)).keyphrases).not.toEqual([])
  await engine.dispose()
})

it('opens only the parts that a method needs, and says which cannot be decoded', async () => {
  const manifest = JSON.parse(await readFile(manifestPath, 'utf8'))
  manifest.files.extractors = manifest.files.tagger
  await writeFile(manifestPath, JSON.stringify(manifest))
  const engine = await createEngine({ models })
  expect((await engine.analyze(COFFEE)).keyphrases).not.toEqual([])
  await expect(engine.analyze(COFFEE, { method: 'ksel' })).rejects.toMatchObject({
    code: 'model-corrupt',
    message: expect.stringContaining('extractors'),
  })
  await engine.dispose()
})

it('reports progress up to the size of the download, which is at most 12 MB', async () => {
  const reports: DownloadProgress[] = []
  const engine = await createEngine({ models, onProgress: (progress) => reports.push(progress) })
  await engine.analyze(COFFEE)
  await engine.dispose()
  const { totalBytes } = reports[0]
  expect([reports[0].loadedBytes, reports.at(-1)!.loadedBytes]).toEqual([0, totalBytes])
  expect(totalBytes).toBeLessThanOrEqual(12e6)
})

it('gives up on a silent connection, once for all who wait, and then passes by the cache', async () => {
  const silent = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(
      (_, { signal }) => new Promise((_, reject) => (signal.onabort = () => reject(signal.reason))),
    )
  vi.useFakeTimers()
  onTestFinished(() => {
    vi.useRealTimers()
    silent.mockRestore()
  })
  const download = packDownloader('vi', { models: 'http://localhost/models' })
  for (const waiting of [3, 1]) {
    const outcomes = Promise.allSettled(Array.from({ length: waiting }, () => download(['tagger'])))
    await vi.runAllTimersAsync()
    expect((await outcomes).map(({ reason }) => reason.code)).toEqual(
      Array(waiting).fill('model-missing'),
    )
  }
  expect(silent.mock.calls.map(([, { cache }]) => cache)).toEqual(['default', 'no-cache'])
})
