// `npm run report:summarizer`: scores the trained variants as they would ship, and writes the better
// of ASPM and SPM on dev to summarizer.bin, with its scores in summarizer.json.

import { join } from 'node:path'
import * as tf from '@tensorflow/tfjs-core'
import { program } from 'commander'
import { estimateMean } from '../../evaluation/bootstrap.ts'
import { rouge, ROUGE_MEASURES, type Rouge } from '../../evaluation/rouge.ts'
import { percent } from '../../evaluation/table.ts'
import { activateBackend } from '../../nn/backends/backend.ts'
import { encodeSummarizer, loadSummarizer, type SummarizerFile } from '../../summarizer/file.ts'
import { summarize } from '../../summarizer/summarize.ts'
import { loadSegmenter, tagChinese } from '../../tagger/chinese.ts'
import { restore, writeAtomically } from '../saved.ts'
import { readHowNet } from '../vectors/hownet.ts'
import { readPairs, type Pair } from './pairs.ts'
import { plainWordsOf } from './plain-words.ts'
import { examplesIn, lexiconIn, pathIn, type Folders } from './run-folder.ts'
import { VARIANTS, type Variant } from './variants.ts'

const SETS = ['headlines-dev', 'headlines-test', 'lcsts-test']
const BASELINE_CHARACTERS = 35
const MEASURES = Object.keys(ROUGE_MEASURES) as (keyof Rouge)[]

const folders = program
  .name('npm run report:summarizer --')
  .requiredOption('--data <folder>', 'holds zh/, with the headline corpus and HowNet')
  .requiredOption('--out <folder>', 'holds headlines/, with the weights; gets summarizer.bin')
  .parse()
  .opts<Folders>()

await activateBackend('wasm')
const segmenter = await loadSegmenter()
const sets = await Promise.all(SETS.map((set) => readPairs(folders.data, set)))
const prepared = await examplesIn(folders)
const { vocabulary } = prepared
const plainWords = plainWordsOf(
  prepared,
  (word) => tagChinese(segmenter, { body: word })[0]!.pos,
  await readHowNet(join(folders.data, 'zh/hownet.jsonl.gz')),
)

const opening = ({ text, summary }: Pair): Rouge =>
  rouge(text.slice(0, BASELINE_CHARACTERS), summary)
const baseline = { name: 'opening', scores: sets.map((pairs) => pairs.map(opening)) }
const systems: { name: Variant; bytes: Uint8Array; scores: Rouge[][] }[] = []
for (const name of Object.keys(VARIANTS) as Variant[]) {
  const weights = await restore<SummarizerFile['weights']>(pathIn(folders, name, 'weights'))
  if (!weights) continue
  const lexicon = await lexiconIn(folders, name)
  const { pointer } = VARIANTS[name]
  const bytes = encodeSummarizer({ lexicon, vocabulary, plainWords, pointer, weights })
  systems.push({ name, bytes, scores: await scoresOf(bytes) })
}

const onDev = ({ scores }: { scores: Rouge[][] }): number =>
  scores[0]!.reduce((sum, { rouge1, rouge2 }) => sum + rouge1 + rouge2, 0)
// The page shows the sense that each word took, so only a variant with senses can ship.
const best = systems
  .filter(({ name }) => VARIANTS[name].vectors !== 'skipgram')
  .sort((a, b) => onDev(b) - onDev(a))[0]
if (!best)
  throw new Error(
    `${folders.out} has no ASPM or SPM weights. Run \`npm run train:summarizer\` first.`,
  )

SETS.forEach((set, s) => {
  const others = [...systems, baseline].filter((system) => system !== best)
  const rows = [best, ...others].map(({ name, scores }) => [name, rowOf(scores[s]!)])
  const gaps = others.map(({ name, scores }) => [
    `${best.name} - ${name}`,
    rowOf(best.scores[s]!, scores[s]),
  ])
  console.log(set)
  console.table(Object.fromEntries([...rows, ...gaps]))
})

const scores = SETS.flatMap((set, s) =>
  MEASURES.map((measure) => {
    const { value } = estimateMean(best.scores[s]!.map((each) => 100 * each[measure]))!
    return [`zh/${set} ${ROUGE_MEASURES[measure]}`, Number(value.toFixed(1))]
  }),
)
const card = {
  trainedOn: ['zh/headlines-train', 'zh/untagged', 'zh/hownet'],
  scores: Object.fromEntries(scores) as unknown,
}
await writeAtomically(join(folders.out, 'summarizer.bin'), best.bytes)
await writeAtomically(join(folders.out, 'summarizer.json'), `${JSON.stringify(card, null, 2)}\n`)

async function scoresOf(bytes: Uint8Array): Promise<Rouge[][]> {
  const summarizer = loadSummarizer(bytes)
  const scores = sets.map((): Rouge[] => [])
  for (const [s, pairs] of sets.entries()) {
    for (const { text, summary } of pairs) {
      const headline = await summarize(summarizer, text, tagChinese(segmenter, { body: text }))
      scores[s]!.push(rouge(headline.summary, summary))
    }
  }
  tf.dispose(summarizer.network)
  return scores
}

/** Means with their intervals; with `rival`, of the paired differences. */
function rowOf(scores: Rouge[], rival?: Rouge[]): Record<string, string> {
  const cells = MEASURES.map((measure): [string, string] => {
    const values = scores.map((each, i) => each[measure] - (rival?.[i]![measure] ?? 0))
    return [ROUGE_MEASURES[measure], percent(estimateMean(values))]
  })
  return Object.fromEntries(cells)
}
