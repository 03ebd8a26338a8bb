// Trains one language's extractors: IDF, LDA, the title head and, for Chinese, the `auto` ranker.

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Option, program } from 'commander'
import { extractWith, generatorVectors } from '../../engine/extraction.ts'
import { overlap } from '../../evaluation/scores.ts'
import {
  encodeExtractors,
  loadExtractors,
  restoreVectors,
  type Extractors,
  type ExtractorsFile,
} from '../../extractors/file.ts'
import { toEmbedding, type WordVectors } from '../../extractors/lexicon.ts'
import { spellPresent } from '../../ranking/spelling.ts'
import { activateTrainingBackend } from '../backend.ts'
import { labelRows } from '../chinese/rows.ts'
import { chooseVectors } from '../chinese/vectors.ts'
import { seeded } from '../random.ts'
import { fitScorer } from '../ranker/fit.ts'
import { cached, restore, writeAtomically } from '../saved.ts'
import { readBags, type Bags } from './bags.ts'
import { fitRelatedness } from './relatedness.ts'
import {
  EXTRACTOR_SOURCES,
  type ExtractorLanguage,
  type ExtractorSources,
  type Sample,
} from './sources.ts'
import { fitStatistics } from './statistics.ts'
import { openTagger, readSample, tagStory } from './stories.ts'

const { lang, data, out, topics, seed } = program
  .addOption(
    new Option('--lang <code>').choices(Object.keys(EXTRACTOR_SOURCES)).makeOptionMandatory(),
  )
  .requiredOption('--data <folder>', 'holds a folder of corpora for each language')
  .requiredOption(
    '--out <folder>',
    'holds tagger.bin and generator.bin, or for Chinese skipgram.bin; gets extractors.bin',
  )
  .option('--topics <n>', 'of LDA', Number, 3)
  .option('--seed <n>', 'for every random choice', Number, 1)
  .parse()
  .opts<{ lang: ExtractorLanguage; data: string; out: string; topics: number; seed: number }>()

const sources: ExtractorSources = EXTRACTOR_SOURCES[lang]
const tag = await openTagger(lang, out)
await activateTrainingBackend('tensorflow', 1)

const tagged = await bagsOf('tagged', sources.tagged)
const background = sources.untagged ? await bagsOf('untagged', sources.untagged) : tagged
const own = lang === 'zh' ? chooseVectors(await readSkipGram(), background) : undefined
const vectors = own
  ? restoreVectors(own)
  : generatorVectors(await readFile(join(out, 'generator.bin')))
const embedding = toEmbedding(vectors)
const file: ExtractorsFile = {
  vectors: own,
  statistics: fitStatistics(background, embedding, topics, seeded(seed)),
  relatedness: await fitRelatedness(tagged, embedding, seed),
}
if (lang === 'zh') {
  const { lexicon } = loadExtractors(encodeExtractors(file))
  const rowsOf = (sample: Sample): ReturnType<typeof labelRows> =>
    labelRows(readSample(data, sample), tag, lexicon, seeded(seed))
  const dev = await Promise.all(sources.dev.map(rowsOf))
  file.ranker = await fitScorer(await rowsOf(sources.tagged), dev.flat(), seed)
}

const bytes = encodeExtractors(file)
await writeAtomically(join(out, 'extractors.bin'), bytes)
const trainedOn = [sources.tagged, sources.untagged].flatMap((sample) =>
  sample ? [nameOf(sample)] : [],
)
const scores = await scoreOnDev(loadExtractors(bytes, vectors))
await writeAtomically(join(out, 'extractors.json'), JSON.stringify({ trainedOn, scores }))
console.log(`${bytes.length} bytes`, scores)

function bagsOf(name: string, sample: Sample): Promise<Bags> {
  return cached(join(out, `bags-${name}.bin`), () => readBags(readSample(data, sample), tag, lang))
}

async function readSkipGram(): Promise<WordVectors> {
  const skipGram = await restore<WordVectors>(join(out, 'skipgram.bin'))
  if (!skipGram) throw new Error(`${out} has no skipgram.bin. Run \`npm run train:vectors\` first.`)
  return skipGram
}

async function scoreOnDev(extractors: Extractors): Promise<Record<string, number>> {
  const methods = [
    ...(extractors.ranker ? (['auto'] as const) : []),
    'tfidf',
    'title-rank',
  ] as const
  const means: Record<string, number> = {}
  for (const sample of sources.dev) {
    const stories = []
    for await (const article of readSample(data, sample)) stories.push(tagStory(article, tag))
    for (const method of methods) {
      let sum = 0
      for (const story of stories) {
        const { phrases } = await extractWith(extractors, story, { language: lang, method })
        const texts = phrases.map(({ ranges }) => spellPresent(story, ranges))
        sum += overlap(texts, story.article.keyphrases, 5)?.f1 ?? 0
      }
      means[`${nameOf(sample)} ${method} all F1@5`] = Number(
        ((100 * sum) / stories.length).toFixed(2),
      )
    }
  }
  return means
}

function nameOf({ file }: Sample): string {
  return file.replace('.jsonl.gz', '')
}
