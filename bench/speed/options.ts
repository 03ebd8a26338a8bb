// The benchmark's command line.

import { Option, program } from 'commander'

export const SECTIONS = [
  'lengths',
  'stock-wasm',
  'stock-webgpu',
  'keybert',
  'python-keybert',
  'yake',
  'operators',
  'edit',
  'cores',
  'gpu',
  'load',
  'main-thread',
  'soak',
  'features',
] as const
export type Section = (typeof SECTIONS)[number]

export const options = program
  .requiredOption('--data <folder>', 'the corpora')
  .addOption(new Option('--only <sections...>').choices(SECTIONS).default(SECTIONS, 'all'))
  .option('--quick', 'a fifth of the repeats, and no article over 500 words')
  .parse()
  .opts<{ data: string; only: readonly Section[]; quick?: boolean }>()

export function repeats(count: number): number {
  return options.quick ? Math.ceil(count / 5) : count
}
