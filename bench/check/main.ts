// `tsx bench/check/main.ts --data DIR`: prints the headline check's figures beside word overlap's.

import { writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Option, program } from 'commander'
import type { NameEvidence } from '../../src/check/caseless-names.ts'
import { COEFFICIENTS } from '../../src/check/coefficients.ts'
import { PACK_LANGUAGES } from '../../src/engine/api.ts'
import { openCache } from '../accuracy/cache.ts'
import { flagsOn } from './flags.ts'
import { measurer } from './measure.ts'
import { nameExamples } from './names.ts'
import { fitCoefficients } from './regression.ts'
import { report, type Run } from './report.ts'
import { samplesOf, type Sample } from './samples.ts'
import { subjectsOf } from './subjects.ts'
import { FIT_SYSTEMS, SUPPORT_SYSTEMS, trainFit, trainSupport } from './systems.ts'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
/** Articles a language. */
const COUNT = { training: 150, subjects: 40 }

const { data, models, split, fit, fresh } = program
  .requiredOption('--data <folder>', 'the graded sets, in vi/, en/ and zh/')
  .option('--models <folder>', 'the packs to score', join(ROOT, 'public/models'))
  .addOption(new Option('--split <name>').choices(['dev', 'test']).default('dev'))
  .option('--fit', 'first fit the shipped coefficients again, on graded-train')
  .option('--fresh', 'ignore cached evidence, as after a change of code')
  .parse()
  .opts<{ data: string; models: string; split: string; fit?: true; fresh?: true }>()

const cache = openCache(join(ROOT, 'runs/bench/check'), fresh ?? false)
const measure = await measurer(data, resolve(models), cache)

if (fit) {
  const { names, others } = await measure(nameExamples, 'zh', 'train')
  const evidence = Object.keys(names[0]!) as (keyof NameEvidence)[]
  COEFFICIENTS.name = fitCoefficients(evidence, names, others)
}

const training: Sample[] = []
for (const language of PACK_LANGUAGES)
  training.push(...(await measure(samplesOf, language, 'train', COUNT.training)))

if (fit) {
  COEFFICIENTS.fit = trainFit(FIT_SYSTEMS['words, embedding'], training)
  COEFFICIENTS.plain = trainFit(FIT_SYSTEMS['words alone'], training)
  COEFFICIENTS.support = trainSupport(SUPPORT_SYSTEMS['words, embedding'], training)
  const json = `${JSON.stringify(COEFFICIENTS, null, 2)}\n`
  await writeFile(join(ROOT, 'src/check/coefficients.json'), json)
}

const runs: Run[] = []
for (const language of PACK_LANGUAGES) {
  runs.push({
    language,
    flags: await measure(flagsOn, language, split),
    samples: await measure(samplesOf, language, split),
    subjects: await measure(subjectsOf, language, split, COUNT.subjects),
  })
}
console.log(report(runs, training))
