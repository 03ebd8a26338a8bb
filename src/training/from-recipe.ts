// Makes a pack from the corpora that its recipe names.

import { PACKED } from '../languages/index.ts'
import { openReader } from '../languages/readers.ts'
import { extractorsPart } from './extractors/part.ts'
import { trainBase } from './generator/part.ts'
import { NEWS, readCourse } from './lessons.ts'
import { writePack, type Parts } from './pack.ts'
import { readRecipe } from './recipe.ts'
import type { Run } from './run.ts'
import { scorePack } from './scoring.ts'
import { summarizerPart } from './summarizer/part.ts'
import { taggerPart } from './tagger/part.ts'
import { trainTagging } from './tagging.ts'

const RATE = 0.002

/** `start` lends what takes hours to train: the generator's first stage, and the summariser. */
export async function trainFromRecipe(
  run: Run,
  data: string,
  models: string,
  start: Parts,
): Promise<void> {
  const recipe = await readRecipe(run.language)
  const { base, graded } = recipe
  const tagger = recipe.tagger && (await taggerPart(run, data, recipe.tagger))
  const reader = await openReader(run.language, tagger?.bytes)

  const before = start.generator?.bytes ?? (await trainBase(run, data, base, reader))
  const course = await readCourse(data, run.language, graded)
  const tuning = { epochs: graded.epochs, rate: RATE, opening: graded.opening }
  const { generator, ranker } = await trainTagging(
    run,
    { generator: before },
    course,
    reader,
    tuning,
  )

  const extractors = await extractorsPart(run, data, recipe.extractors, generator, reader)
  const summarizer =
    start.summarizer ??
    (PACKED[run.language].parts.includes('summarizer')
      ? await summarizerPart(run, data, 'aspm')
      : undefined)

  const lessons = [graded.train, ...graded.labelled, graded.abstracts?.train ?? []].flat()
  const baseText = start.generator?.trainedOn ?? [
    ...base.tagged.map(({ file }) => file),
    ...base.untagged,
  ]
  const parts = {
    tagger,
    generator: { bytes: generator, trainedOn: [...new Set([...baseText, ...lessons])], scores: {} },
    ranker: { bytes: ranker, trainedOn: lessons, scores: {} },
    extractors,
    summarizer,
  }
  await writePack(models, run.language, parts)
  const dev = course.dev.filter(({ style }) => style === NEWS)
  const scores = Object.entries(await scorePack(models, run.language, dev))
  parts.ranker.scores = Object.fromEntries(scores.map(([name, score]) => [`dev ${name}`, score]))
  console.table(parts.ranker.scores)
  await writePack(models, run.language, parts)
}
