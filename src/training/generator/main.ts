// `npm run train`: trains one language's generator. Run it again to resume.

import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Option, program } from 'commander'
import { decodeTagger } from '../../tagger/file.ts'
import { activateTrainingBackend } from '../backend.ts'
import { cached, writeAtomically } from '../saved.ts'
import { SOURCES, type TrainedLanguage } from '../sources.ts'
import { train, type Plan } from '../trainer.ts'
import { prepare } from './prepare.ts'
import { generatorTask, type Settings } from './task.ts'

interface Options extends Settings, Omit<Plan, 'checkpoint'> {
  lang: TrainedLanguage
  data: string
  out: string
  backend: 'tensorflow' | 'webgpu'
  threads: number
}

const options = program
  .name('npm run train --')
  .addOption(new Option('--lang <code>').choices(Object.keys(SOURCES)).makeOptionMandatory())
  .requiredOption('--data <folder>', 'holds a folder of corpora for each language')
  .requiredOption('--out <folder>', 'holds tagger.bin; gets the checkpoint and generator.bin')
  .addOption(new Option('--backend <name>').choices(['tensorflow', 'webgpu']).default('tensorflow'))
  .option('--threads <n>', 'for the tensorflow backend', Number, availableParallelism())
  .option('--hidden <n>', 'the width of a GRU', Number, 96)
  .option('--dropout <share>', 'of the features', Number, 0.2)
  .option('--batch-tokens <n>', 'the size of a batch', Number, 16_384)
  .option('--rate <n>', 'the first learning rate', Number, 0.002)
  .option('--epochs <n>', 'at most this many', Number, 30)
  .option('--minutes <n>', 'pause after this long', Number, Infinity)
  .option('--seed <n>', 'for every random choice', Number, 1)
  .parse()
  .opts<Options>()

const inRun = (name: string): string => join(options.out, name)
await activateTrainingBackend(options.backend, options.threads)
const prepared = await cached(inRun('examples.bin'), async () => {
  const tagger = decodeTagger(await readFile(inRun('tagger.bin')))
  return prepare(options.data, SOURCES[options.lang], tagger, options.seed)
})
const task = generatorTask(prepared, options, (file, precision) =>
  writeAtomically(inRun(precision === 'int8' ? 'generator.bin' : 'generator-float32.bin'), file),
)
await train(task, { ...options, checkpoint: inRun('checkpoint.bin') })
