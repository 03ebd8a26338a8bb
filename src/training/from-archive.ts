// Fine-tunes a pack on one newsroom's archive.

import { openAsBlob } from 'node:fs'
import { basename } from 'node:path'
import { readArticles } from '../formats/read.ts'
import { detectLanguage } from '../languages/detect.ts'
import type { PackLanguage } from '../languages/index.ts'
import { openReader } from '../languages/readers.ts'
import { carryExtractors } from './extractors/part.ts'
import { byLot, toLesson, type Lesson } from './lessons.ts'
import { readPack, SHIPPED_MODELS, writePack, type Parts } from './pack.ts'
import type { Run } from './run.ts'
import { scorePack } from './scoring.ts'
import { trainTagging } from './tagging.ts'

const TUNING = { epochs: 6, rate: 0.002, opening: 512 }
/** A small archive needs small batches, or it would be over in a few steps. */
const BATCH_TOKENS = { perArticle: 25, most: 12_000 }
/** The shares that are set apart: to report on, and of the rest, to choose when to stop. */
const APART = { test: 0.15, dev: 0.08 }
const FEWEST_ARTICLES = 20

/** `start` is a pack of the user's own. The shipped one lends whatever that lacks. */
export async function trainFromArchive(
  run: Run,
  archive: string,
  models: string,
  start: Parts,
): Promise<void> {
  const { language } = run
  const [test, rest] = byLot(await readArchive(archive, language), APART.test)
  const [dev, train] = byLot(rest, APART.dev)
  const before = await scorePack(SHIPPED_MODELS, language, test)
  const parts = { ...(await readPack(SHIPPED_MODELS, language)), ...start }
  const reader = await openReader(language, parts.tagger?.bytes)
  const given = { generator: parts.generator!.bytes, ranker: parts.ranker!.bytes }
  const batchTokens = Math.min(BATCH_TOKENS.perArticle * train.length, BATCH_TOKENS.most)
  const trained = await trainTagging(run, given, { train, dev }, reader, { ...TUNING, batchTokens })

  for (const part of ['generator', 'ranker'] as const) {
    const trainedOn = [...parts[part]!.trainedOn, basename(archive)]
    parts[part] = { bytes: trained[part], trainedOn, scores: {} }
  }
  const generators = { before: given.generator, after: trained.generator }
  parts.extractors = carryExtractors(parts.extractors!, generators, reader)
  await writePack(models, language, parts)
  console.log(`On ${test.length} held-out articles:`)
  console.table({ before, after: await scorePack(models, language, test) })
}

async function readArchive(path: string, language: PackLanguage): Promise<Lesson[]> {
  const lessons: Lesson[] = []
  let rows = 0
  for await (const row of readArticles(new File([await openAsBlob(path)], path))) {
    rows++
    if ('problem' in row || !row.tags?.length) continue
    if (detectLanguage(row.article).language !== language) continue
    lessons.push(toLesson({ ...row.article, keyphrases: row.tags }))
  }
  const found = `${lessons.length} of its ${rows} rows are tagged articles in "${language}"`
  if (lessons.length < FEWEST_ARTICLES) {
    throw new Error(`${path}: ${found}, and training needs ${FEWEST_ARTICLES}.`)
  }
  console.log(`${path}: ${found}.`)
  return lessons
}
