// What the commands that train a generator share: their options, and the prepared examples.

import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Option, type Command } from 'commander'
import { decodeTagger } from '../../tagger/file.ts'
import { activateTrainingBackend } from '../backend.ts'
import { runCommand, type RunOptions } from '../command.ts'
import { cached } from '../saved.ts'
import { SOURCES } from '../sources.ts'
import type { Plan } from '../trainer.ts'
import { prepare, type Prepared } from './prepare.ts'
import type { Settings } from './task.ts'

export interface GeneratorOptions extends RunOptions, Settings, Omit<Plan, 'checkpoint'> {
  backend: 'tensorflow' | 'webgpu'
  threads: number
}

export function generatorCommand(
  script: string,
  defaults: Pick<GeneratorOptions, 'hidden' | 'batchTokens' | 'epochs'>,
): Command {
  return runCommand(script)
    .addOption(
      new Option('--backend <name>').choices(['tensorflow', 'webgpu']).default('tensorflow'),
    )
    .option('--threads <n>', 'for the tensorflow backend', Number, availableParallelism())
    .option('--hidden <n>', 'the width of a GRU', Number, defaults.hidden)
    .option('--dropout <share>', 'of the features', Number, 0.2)
    .option('--batch-tokens <n>', 'the size of a batch', Number, defaults.batchTokens)
    .option('--rate <n>', 'the first learning rate', Number, 0.002)
    .option('--epochs <n>', 'at most this many', Number, defaults.epochs)
    .option('--minutes <n>', 'pause after this long', Number, Infinity)
}

/** Starts the backend, and prepares the examples unless the run's folder already holds them. */
export async function startRun({
  backend,
  threads,
  lang,
  data,
  out,
  seed,
}: GeneratorOptions): Promise<Prepared> {
  await activateTrainingBackend(backend, threads)
  return cached(join(out, 'examples.bin'), async () => {
    const tagger = decodeTagger(await readFile(join(out, 'tagger.bin')))
    return prepare(data, SOURCES[lang], tagger, seed)
  })
}
