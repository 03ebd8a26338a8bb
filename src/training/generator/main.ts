// `npm run train`: trains one language's generator. Run it again to resume.

import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Option } from 'commander'
import { decodeTagger } from '../../tagger/file.ts'
import { activateTrainingBackend } from '../backend.ts'
import { runCommand, type RunOptions } from '../command.ts'
import { cached, writeAtomically } from '../saved.ts'
import { SOURCES } from '../sources.ts'
import { train, type Plan } from '../trainer.ts'
import { prepare } from './prepare.ts'
import { generatorTask, type Settings } from './task.ts'

interface Options extends RunOptions, Settings, Omit<Plan, 'checkpoint'> {
  backend: 'tensorflow' | 'webgpu'
  threads: number
}

const options = runCommand('train')
  .addOption(new Option('--backend <name>').choices(['tensorflow', 'webgpu']).default('tensorflow'))
  .option('--threads <n>', 'for the tensorflow backend', Number, availableParallelism())
  .option('--hidden <n>', 'the width of a GRU', Number, 96)
  .option('--dropout <share>', 'of the features', Number, 0.2)
  .option('--batch-tokens <n>', 'the size of a batch', Number, 16_384)
  .option('--rate <n>', 'the first learning rate', Number, 0.002)
  .option('--epochs <n>', 'at most this many', Number, 30)
  .option('--minutes <n>', 'pause after this long', Number, Infinity)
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
