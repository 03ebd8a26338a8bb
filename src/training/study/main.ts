// `npm run study`: trains and scores the paper's baselines and ablations. Run it again to resume.

import { join } from 'node:path'
import { Option } from 'commander'
import { generatorCommand, type GeneratorOptions } from '../generator/command.ts'
import { restore, save, writeAtomically } from '../saved.ts'
import { chartOf } from './chart.ts'
import { claimsOf, reportOf, type Results } from './report.ts'
import { scoreVariant, studyFile, trainVariant, type StudyScores } from './run.ts'
import { VARIANTS, type VariantName } from './variants.ts'

const names = Object.keys(VARIANTS) as VariantName[]
const options = generatorCommand('study', { hidden: 48, batchTokens: 10_240, epochs: 3 })
  .addOption(new Option('--only <variants...>').choices(names).default(names))
  .parse()
  .opts<GeneratorOptions & { only: VariantName[] }>()

const results: Partial<Results> = {}
for (const name of names) {
  const path = studyFile(options, name, 'scores.bin')
  results[name] = await restore<StudyScores[]>(path)
  if (results[name] || !options.only.includes(name)) continue
  console.log(VARIANTS[name].label)
  if ((await trainVariant(name, options)) === 'paused') break
  await save(path, (results[name] = await scoreVariant(name, options)))
}

if (names.every((name) => results[name])) {
  const claims = claimsOf(results as Results)
  console.log(reportOf(results as Results, claims))
  await writeAtomically(join(options.out, 'study', 'claims.svg'), chartOf(claims))
}
