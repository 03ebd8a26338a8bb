// `npm run study`: trains and scores the paper's baselines and ablations. Run it again to resume.

import { join } from 'node:path'
import { openReader } from '../../src/languages/readers.ts'
import { readPack, SHIPPED_MODELS } from '../../src/training/pack.ts'
import { runCommand, toRun, type RunOptions } from '../../src/training/run-options.ts'
import { writeAtomically } from '../../src/training/saved.ts'
import { chartOf } from './chart.ts'
import { claimsOf, reportOf, type Results } from './report.ts'
import { studyVariant } from './run.ts'
import { VARIANTS, type VariantName } from './variants.ts'

const { data, ...options } = runCommand('study')
  .requiredOption('--data <folder>', "holds the recipe's corpora")
  .parse()
  .opts<RunOptions & { data: string }>()
const run = toRun(options)
const { tagger } = await readPack(SHIPPED_MODELS, run.language)
const reader = await openReader(run.language, tagger?.bytes)

const results = {} as Results
for (const name of Object.keys(VARIANTS) as VariantName[]) {
  results[name] = await studyVariant({ run, data, reader }, name)
}
const claims = claimsOf(results)
console.log(reportOf(results, claims))
await writeAtomically(join(run.folder, 'claims.svg'), chartOf(claims))
