// `tsx bench/check/main.ts --data DIR`: prints the headline check's figures beside word overlap's.

import { writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Option, program } from 'commander'
import { COEFFICIENTS } from '../../src/check/coefficients.ts'
import { UNSAID_WORDS } from '../../src/check/unsaid.ts'
import { PACK_LANGUAGES } from '../../src/engine/api.ts'
import { partsFor } from '../../src/engine/parts.ts'
import { startRuntime } from '../../src/engine/runtime.ts'
import { openCache } from '../accuracy/cache.ts'
import { flagsOn } from './flags.ts'
import { measurer, type Measure } from './measure.ts'
import { nameExamples, trainNames } from './names.ts'
import { report, type Run } from './report.ts'
import { samplesOf, samplesWithEncoder, type Sample } from './samples.ts'
import { subjectsOf } from './subjects.ts'
import { FIT_SYSTEMS, SUPPORT_SYSTEMS, trainFit, trainSupport } from './systems.ts'
import { CORPORA, countUnsaid } from './unsaid.ts'

interface Options {
  data: string
  models: string
  split: string
  most: number
  fit?: true
  encoder?: true
  fresh?: true
}

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
/** Articles a language, or for `unsaid` a corpus. */
const COUNT = { unsaid: 10_000, names: 900, training: 600, encoder: 150, subjects: 40 }

const { data, models, split, fit, encoder, fresh, most } = program
  .requiredOption('--data <folder>', 'the corpora and graded sets, in vi/, en/ and zh/')
  .option('--models <folder>', 'the packs to score', join(ROOT, 'public/models'))
  .addOption(new Option('--split <name>').choices(['dev', 'test']).default('dev'))
  .option('--fit', 'first count the unsaid words and fit the coefficients again')
  .addOption(new Option('--encoder', "also try the generator's encoder (slow)").conflicts('fit'))
  .option('--fresh', 'ignore cached evidence, as after a change of code')
  .option('--most <articles>', 'of any one set, for a quick trial', Number, Infinity)
  .parse()
  .opts<Options>()

const runtime = await startRuntime({ backend: 'wasm', models: resolve(models) })
const cache = openCache(join(ROOT, 'runs/bench/check'), fresh ?? fit ?? false)
const measureAll = measurer(runtime, data, resolve(models), cache)
const measure: Measure = (step, language, set, count = Infinity) =>
  measureAll(step, language, set, Math.min(count, most))
const sampler = encoder ? samplesWithEncoder : samplesOf

function save(name: string, learned: object): Promise<void> {
  return writeFile(join(ROOT, `src/check/${name}.json`), `${JSON.stringify(learned, null, 2)}\n`)
}

if (fit) {
  for (const language of PACK_LANGUAGES) {
    UNSAID_WORDS[language] = await runtime.withPack(language, partsFor('auto'), (pack) =>
      countUnsaid(
        pack.reader(),
        join(data, language),
        CORPORA[language],
        Math.min(COUNT.unsaid, most),
      ),
    )
  }
  COEFFICIENTS.name = trainNames(await measure(nameExamples, 'zh', 'train', COUNT.names))
}

const training: Sample[] = []
for (const language of PACK_LANGUAGES) {
  const count = encoder ? COUNT.encoder : COUNT.training
  training.push(...(await measure(sampler, language, 'train', count)))
}

if (fit) {
  COEFFICIENTS.fit = trainFit(FIT_SYSTEMS.matcher, training)
  COEFFICIENTS.plain = trainFit(FIT_SYSTEMS['words alone'], training)
  COEFFICIENTS.support = trainSupport(SUPPORT_SYSTEMS['words, embedding'], training)
  await Promise.all([save('unsaid', UNSAID_WORDS), save('coefficients', COEFFICIENTS)])
}

const runs: Run[] = []
for (const language of PACK_LANGUAGES) {
  runs.push({
    language,
    flags: await measure(flagsOn, language, split),
    samples: await measure(sampler, language, split),
    subjects: await measure(subjectsOf, language, split, COUNT.subjects),
  })
}
console.log(report(runs, training))
