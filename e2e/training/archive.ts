import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { COFFEE, FERRY, METRO } from '../../src/engine/fixtures/articles.ts'
import { createEngine } from '../../src/engine/index.ts'
import { generatorVectors } from '../../src/generator/file.ts'
import { readPack } from '../../src/training/pack.ts'

/** The release whose packs had format 1. */
const FIRST_RELEASE = '40099dd'
const HOUSES = {
  vi: { story: COFFEE, tags: ['giá cà phê', 'chuyện nhà nông'] },
  en: { story: FERRY, tags: ['ferry strike', 'island life'] },
  zh: { story: METRO, tags: ['地铁', '出行指南'] },
}

const folder = mkdtempSync(join(tmpdir(), 'keylens-'))
afterAll(() => rmSync(folder, { recursive: true }))

function train(language: keyof typeof HOUSES, models: string, ...more: string[]) {
  const { story, tags } = HOUSES[language]
  const archive = join(folder, `${language}.jsonl`)
  const rows = Array.from({ length: 30 }, (_, i) => ({
    ...story,
    title: `${story.title} ${i}`,
    tags,
  }))
  writeFileSync(archive, rows.map((row) => JSON.stringify(row)).join('\n'))
  const options = [
    '--lang',
    language,
    '--archive',
    archive,
    '--models',
    models,
    '--runs',
    join(folder, 'runs'),
  ]
  return execFileSync('npm', ['run', 'train', '--', ...options, ...more], { encoding: 'utf8' })
}

async function tagsFrom(models: string, language: keyof typeof HOUSES) {
  const engine = await createEngine({ models })
  const { keyphrases, sections } = await engine.analyze(HOUSES[language].story)
  await engine.analyze(HOUSES[language].story, { method: 'title-rank' })
  await engine.dispose()
  expect(sections).not.toEqual([])
  return keyphrases.map(({ text }) => text)
}

it.each(['vi', 'en', 'zh'] as const)(
  'learns a house tag that no text holds, in %s',
  async (language) => {
    const models = join(folder, 'models')
    expect(train(language, models)).toMatch(/before.*\n.*after/)
    expect(await tagsFrom(models, language)).toEqual(expect.arrayContaining(HOUSES[language].tags))
  },
)

it('does no finished step again', () => {
  const manifest = () => readFileSync(join(folder, 'again/en/manifest.json'), 'utf8')
  train('en', join(folder, 'again'))
  const first = manifest()
  expect(train('en', join(folder, 'again'))).not.toContain('epoch')
  expect(manifest()).toBe(first)
})

it('brings a pack of the first release up to date, with its weights', async () => {
  const released = execFileSync('git', ['archive', FIRST_RELEASE, 'public/models/en'], {
    maxBuffer: 2 ** 25,
  })
  execFileSync('tar', ['-x', '-C', folder], { input: released })
  const [old, migrated] = [join(folder, 'public/models'), join(folder, 'migrated')]
  await expect(tagsFrom(old, 'en')).rejects.toMatchObject({ code: 'model-too-old' })

  train('en', migrated, '--from', old)
  expect(await tagsFrom(migrated, 'en')).toEqual(expect.arrayContaining(HOUSES.en.tags))
  const [before, after] = await Promise.all([old, migrated].map((models) => readPack(models, 'en')))
  const vectorOf = ({ generator }, word: string) => {
    const { words, width, values } = generatorVectors(generator.bytes)
    return [...values.subarray(words.indexOf(word) * width).subarray(0, width)]
  }
  expect(after.tagger).toEqual(before.tagger)
  expect(vectorOf(after, 'cricket')).toEqual(
    vectorOf(before, 'cricket').map((value) => expect.closeTo(value, 1)),
  )
})
