// `npm run train:summarizer`: trains one variant of the summariser. Run it again to resume.

import { availableParallelism } from 'node:os'
import { Option, program } from 'commander'
import { openLexicon } from '../../summarizer/senses.ts'
import { activateTrainingBackend } from '../backend.ts'
import { save } from '../saved.ts'
import { train, type Plan } from '../trainer.ts'
import { examplesIn, lexiconIn, pathIn, type Folders } from './run-folder.ts'
import { summarizerTask, type Settings } from './task.ts'
import { VARIANTS, type Variant } from './variants.ts'

interface Options extends Folders, Omit<Settings, 'pointer'>, Omit<Plan, 'checkpoint'> {
  variant: Variant
  backend: 'tensorflow' | 'webgpu'
  threads: number
}

const options = program
  .name('npm run train:summarizer --')
  .addOption(new Option('--variant <name>').choices(Object.keys(VARIANTS)).makeOptionMandatory())
  .requiredOption('--data <folder>', 'holds zh/, with the headline corpus')
  .requiredOption('--out <folder>', 'holds the word vectors; gets headlines/, with the weights')
  .addOption(new Option('--backend <name>').choices(['tensorflow', 'webgpu']).default('tensorflow'))
  .option('--threads <n>', 'for the tensorflow backend', Number, availableParallelism())
  .option('--hidden <n>', 'the width of an encoder LSTM', Number, 128)
  .option('--dropout <share>', 'of the features', Number, 0.15)
  .option('--batch <n>', 'headlines a step', Number, 192)
  .option('--rate <n>', 'the first learning rate', Number, 0.003)
  .option('--epochs <n>', 'at most this many', Number, 6)
  .option('--minutes <n>', 'pause after this long', Number, Infinity)
  .option('--seed <n>', 'for every random choice', Number, 1)
  .parse()
  .opts<Options>()

const { variant } = options
await activateTrainingBackend(options.backend, options.threads)
const task = summarizerTask(
  await examplesIn(options),
  openLexicon(await lexiconIn(options, variant)),
  { ...options, pointer: VARIANTS[variant].pointer },
  (weights) => save(pathIn(options, variant, 'weights'), weights),
)
await train(task, { ...options, checkpoint: pathIn(options, variant, 'checkpoint') })
