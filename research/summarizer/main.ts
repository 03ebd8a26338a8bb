// `npm run study:summarizer`: trains the paper's four systems, and scores them as they would ship.

import { join } from 'node:path'
import * as tf from '@tensorflow/tfjs-core'
import { estimateMean } from '../../src/evaluation/bootstrap.ts'
import { rouge, ROUGE_MEASURES, type Rouge } from '../../src/evaluation/rouge.ts'
import { percent } from '../../src/evaluation/table.ts'
import { loadSegmenter, tagChinese } from '../../src/languages/zh/segmenter.ts'
import { activateWasm } from '../../src/nn/backends/wasm.ts'
import { loadSummarizer } from '../../src/summarizer/file.ts'
import { summarize } from '../../src/summarizer/summarize.ts'
import { runCommand, toRun, type RunOptions } from '../../src/training/run-options.ts'
import { readPairs, type Pair } from '../../src/training/summarizer/pairs.ts'
import { summarizerPart } from '../../src/training/summarizer/part.ts'
import { VARIANTS, type Variant } from '../../src/training/summarizer/variants.ts'
import { wordVectors } from '../../src/training/vectors/steps.ts'
import { scoreSimilarity } from '../../src/training/vectors/similarity.ts'

const SETS = ['headlines-dev', 'headlines-test', 'lcsts-test']
const BASELINE_CHARACTERS = 35
const MEASURES = Object.keys(ROUGE_MEASURES) as (keyof Rouge)[]

const { data, ...options } = runCommand('study:summarizer')
  .requiredOption('--data <folder>', 'holds zh/, with the headlines, HowNet and the word ratings')
  .parse()
  .opts<RunOptions & { data: string }>()
const run = toRun(options)
const segmenter = await loadSegmenter()
const sets = await Promise.all(SETS.map((set) => readPairs(data, set)))

for (const kind of new Set(Object.values(VARIANTS).map(({ vectors }) => vectors))) {
  const vectors = await wordVectors(run, data, kind)
  for (const set of ['wordsim-240', 'wordsim-297']) {
    console.log(kind, set, await scoreSimilarity(vectors, join(data, `zh/${set}.tsv.gz`)))
  }
}

const systems: { name: string; scores: Rouge[][] }[] = []
for (const name of Object.keys(VARIANTS) as Variant[]) {
  const { bytes } = await summarizerPart(run, data, name)
  await activateWasm()
  systems.push({ name, scores: await scoresOf(bytes) })
}
const opening = ({ text, summary }: Pair): Rouge =>
  rouge(text.slice(0, BASELINE_CHARACTERS), summary)
systems.push({ name: 'opening', scores: sets.map((pairs) => pairs.map(opening)) })

const [full, ...others] = systems
SETS.forEach((set, s) => {
  const rows = systems.map(({ name, scores }) => [name, rowOf(scores[s]!)])
  const gaps = others.map(({ name, scores }) => [
    `${full!.name} - ${name}`,
    rowOf(full!.scores[s]!, scores[s]),
  ])
  console.log(set)
  console.table(Object.fromEntries([...rows, ...gaps]))
})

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
