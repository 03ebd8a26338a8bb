// The options of every command that trains.

import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Command, Option } from 'commander'
import { PACKED, type PackLanguage } from '../languages/index.ts'
import type { Run } from './run.ts'

export interface RunOptions extends Pick<Run, 'seed' | 'backend' | 'threads'> {
  lang: PackLanguage
  runs: string
}

export function runCommand(script: string): Command {
  return new Command(`npm run ${script} --`)
    .addOption(new Option('--lang <code>').choices(Object.keys(PACKED)).makeOptionMandatory())
    .option('--runs <folder>', 'keeps finished steps and checkpoints', 'runs')
    .addOption(
      new Option('--backend <name>').choices(['tensorflow', 'webgpu']).default('tensorflow'),
    )
    .option('--threads <n>', 'for the tensorflow backend', Number, availableParallelism())
    .option('--seed <n>', 'for every random choice', Number, 1)
}

export function toRun({ lang, runs, seed, backend, threads }: RunOptions): Run {
  return { language: lang, folder: join(runs, lang), seed, backend, threads }
}
