// `npm run train`: makes a language's pack. Run it again to resume.

import { Option } from 'commander'
import { trainFromArchive } from './from-archive.ts'
import { trainFromRecipe } from './from-recipe.ts'
import { readPack } from './pack.ts'
import { runCommand, toRun, type RunOptions } from './run-options.ts'

interface Options extends RunOptions {
  data?: string
  archive?: string
  models: string
  from?: string
}

const command = runCommand('train')
  .addOption(new Option('--data <folder>', "holds the recipe's corpora").conflicts('archive'))
  .option('--archive <file>', 'tagged articles to fine-tune the shipped pack on')
  .requiredOption('--models <folder>', 'gets the pack')
  .option('--from <folder>', 'holds a pack to go on from, of any release')
const { data, archive, models, from, ...options } = command.parse().opts<Options>()

try {
  const run = toRun(options)
  const start = from ? await readPack(from, run.language) : {}
  if (data) await trainFromRecipe(run, data, models, start)
  else if (archive) await trainFromArchive(run, archive, models, start)
  else throw new Error('Give --data or --archive.')
} catch (error) {
  command.error((error as Error).message)
}
