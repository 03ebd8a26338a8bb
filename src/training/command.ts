// The options that the training commands share.

import { Command, Option } from 'commander'
import { SOURCES, type TrainedLanguage } from './sources.ts'

export interface RunOptions {
  lang: TrainedLanguage
  data: string
  out: string
  seed: number
}

export function runCommand(script: string): Command {
  return new Command(`npm run ${script} --`)
    .addOption(new Option('--lang <code>').choices(Object.keys(SOURCES)).makeOptionMandatory())
    .requiredOption('--data <folder>', 'holds a folder of corpora for each language')
    .requiredOption('--out <folder>', "holds the language's trained parts and checkpoints")
    .option('--seed <n>', 'for every random choice', Number, 1)
}
