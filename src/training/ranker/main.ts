// `npm run train:ranker`: trains the ranker of `auto`, on top of a finished tagger and generator.

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { sha256 } from '../../engine/manifest.ts'
import { loadGenerator } from '../../generator/file.ts'
import { activateBackend } from '../../nn/backends/backend.ts'
import { encodeRanker } from '../../ranking/file.ts'
import { learnMarkRates } from '../../ranking/house-style.ts'
import { indexKnownTags } from '../../ranking/known-tags/known-tags.ts'
import { decodeTagger } from '../../tagger/file.ts'
import { activateTrainingBackend } from '../backend.ts'
import { runCommand, type RunOptions } from '../command.ts'
import { cached, writeAtomically } from '../saved.ts'
import { SOURCES } from '../sources.ts'
import { adjustScorer } from './adjust.ts'
import { learnArchive, readEntries, type Entry } from './archive.ts'
import { generateAll, labelCandidates } from './examples.ts'
import { fitScorer, type LabelledRow } from './fit.ts'
import { correctTypes } from './tag-types.ts'

const { lang, data, out, seed } = runCommand('train:ranker').parse().opts<RunOptions>()
const sources = SOURCES[lang]
const tagger = decodeTagger(await readFile(join(out, 'tagger.bin')))
const generatorFile = await readFile(join(out, 'generator.bin'))
const entries = await readEntries(data, sources.tagged)
const known = await cached(join(out, 'known-tags.bin'), async () =>
  learnArchive(entries, sources, tagger),
)

await activateBackend('wasm')
const generator = loadGenerator(generatorFile)
const { posTags } = generator
const version = (await sha256(generatorFile)).slice(0, 8)
const markRates = learnMarkRates(
  sources.styles.map((style) =>
    entries.filter((entry) => entry.style === style).map(({ article }) => article),
  ),
)
const unseen = { known: indexKnownTags(correctTypes(known.seen, lang)), posTags, markRates }

/** For each style, its articles' labelled candidates. */
async function rowsOf(name: string, articles: Entry[]): Promise<LabelledRow[][]> {
  const generations = await cached(join(out, `generated-${name}-${version}.bin`), () =>
    generateAll(articles, tagger, generator),
  )
  return sources.styles.map((style) =>
    articles.flatMap((entry, i) =>
      entry.style === style ? labelCandidates(entry, generations[i]!, tagger, unseen) : [],
    ),
  )
}

const all = [...entries, ...(await readEntries(data, sources.dev))]
const heldOut = await rowsOf(
  'held-out',
  all.filter(({ isHeldOut }) => isHeldOut),
)
const dev = await rowsOf(
  'dev',
  all.slice(entries.length).filter(({ isHeldOut }) => !isHeldOut),
)
await activateTrainingBackend('tensorflow', 1)
const scorers = []
for (const [style, rows] of heldOut.entries()) {
  scorers.push(adjustScorer(await fitScorer(rows, dev[style]!, seed), dev[style]!))
}
await writeAtomically(
  join(out, 'ranker.bin'),
  encodeRanker({ known: correctTypes(known.all, lang), posTags, markRates, scorers }),
)
