// `tsx bench/accuracy/main.ts --data DIR`: prints the accuracy of Keylens and its peers in Markdown.

import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Option, program } from 'commander'
import { isPeer, PEERS } from '../peers/peer.ts'
import { openCache } from './cache.ts'
import { deskReport } from './desk-report.ts'
import { report } from './report.ts'
import { readSet, SETS, type SetName } from './sets.ts'
import type { Run, System } from './system.ts'
import { tunedPeer } from './tuned-peer.ts'

const SYSTEMS = [...PEERS, 'generator', 'auto'] as const
type SystemName = (typeof SYSTEMS)[number]

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const setNames = Object.keys(SETS)

const { data, models, sets, systems, fresh } = program
  .requiredOption('--data <folder>', 'the corpora, in vi/, en/ and zh/')
  .option('--models <folder>', 'the packs to score', join(ROOT, 'public/models'))
  .addOption(new Option('--sets <names...>').choices(setNames).default(setNames, 'all'))
  .addOption(new Option('--systems <names...>').choices(SYSTEMS).default(SYSTEMS, 'all'))
  .addOption(
    new Option('--fresh <systems...>', 'ignore their cached predictions, as after a change of code')
      .choices(SYSTEMS)
      .default([], 'none'),
  )
  .parse()
  .opts<{
    data: string
    models: string
    sets: SetName[]
    systems: SystemName[]
    fresh: SystemName[]
  }>()

async function start(name: SystemName): Promise<System> {
  const cached = openCache(join(ROOT, 'runs/bench', name), fresh.includes(name))
  if (isPeer(name)) return tunedPeer(name, data, cached)
  const { keylens } = await import('./keylens.ts') // tfjs is slow to load
  return keylens(name, models, cached)
}

const runs: Run[] = []
for (const name of systems) {
  const system = await start(name)
  for (const set of sets) {
    console.error(`${name} on ${set}`)
    const articles = await readSet(data, set)
    runs.push({ set, system: name, articles, ...(await system.predict(articles, SETS[set])) })
  }
  await system.dispose()
}
const runsOn = (isGraded: boolean): Run[] =>
  sets
    .filter((set) => Boolean(SETS[set].isGraded) === isGraded)
    .flatMap((set) => runs.filter((run) => run.set === set))
const tunings = runs.flatMap(({ system, tuning }) => (tuning ? `- ${system}: ${tuning}` : []))
const parts = [
  deskReport(runsOn(true)),
  report(runsOn(false)),
  'Means times 100, with 95% bootstrap intervals over articles.',
  [...new Set(tunings)].sort().join('\n'),
]
console.log(parts.filter(Boolean).join('\n\n'))
