// `npm run pack:models`: packs a language's trained parts, and records their scores in the manifest.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Option, program } from 'commander'
import { createEngine, PACK_LANGUAGES, type Method, type PackLanguage } from '../engine/index.ts'
import { MEASURES, scoreArticle, type ArticleScores, type Measure } from '../evaluation/scores.ts'
import { summarizeScores } from '../evaluation/summary.ts'
import { readCorpus } from './corpus.ts'
import { writePack, writeReport } from './pack.ts'
import { SOURCES, type Sources } from './sources.ts'

/** The other parts are scored by their own training commands. */
const METHOD_OF_PART: Record<string, Method> = { generator: 'generator', ranker: 'auto' }

const { lang, out, models, test } = program
  .name('npm run pack:models --')
  .addOption(new Option('--lang <code>').choices(PACK_LANGUAGES).makeOptionMandatory())
  .requiredOption('--out <folder>', "holds the language's trained parts")
  .option('--models <folder>', 'gets the pack', 'public/models')
  .option('--test <file>', 'tagged articles to score the generator and the ranker on')
  .parse()
  .opts<{ lang: PackLanguage; out: string; models: string; test?: string }>()

async function score(method: Method, file: string): Promise<Record<string, number>> {
  const engine = await createEngine({ models })
  const scores: ArticleScores[] = []
  for await (const article of readCorpus(file)) {
    const { keyphrases } = await engine.analyze(article, { language: lang, method, top: 10 })
    scores.push(
      scoreArticle(
        article,
        keyphrases.map(({ text }) => text),
      ),
    )
  }
  await engine.dispose()
  return Object.fromEntries(
    Object.entries(summarizeScores(scores)).flatMap(([measure, estimate]) =>
      estimate ? [[`test ${MEASURES[measure as Measure]}`, Number(estimate.value.toFixed(2))]] : [],
    ),
  )
}

const { tagged = [], untagged = [], dev = [] } = (SOURCES as Record<string, Sources>)[lang] ?? {}
const trainedOn = [...tagged, ...dev.filter(({ heldOut }) => heldOut > 0)]
  .map(({ file }) => file)
  .concat(untagged)
const parts = Object.entries(METHOD_OF_PART).filter(([part]) =>
  existsSync(join(out, `${part}.bin`)),
)
for (const [part] of parts) await writeReport(out, part, { trainedOn, scores: {} })
await writePack(lang, out, models)
if (test) {
  for (const [part, method] of parts)
    await writeReport(out, part, { trainedOn, scores: await score(method, test) })
  await writePack(lang, out, models)
}
