// Times systems side by side. They take turns on each article, so that a change in the machine's
// load strikes them all alike.

import type { Article } from '../../src/engine/api.ts'
import { LENGTHS, TYPICAL, type Length, type Supply } from './articles.ts'
import type { Adapter } from './browser.ts'
import { figure, median, p95, printTable, speedUp, timesOf } from './figures.ts'
import { repeats } from './options.ts'
import type { Run } from './page/timed.ts'

/** How many articles of each length. A length that would take minutes is left out. */
export type Plan = Partial<Record<Length, number>>

export const FULL_PLAN: Plan = { 50: 20, 500: 20, 5000: 3, 30_000: 1 }

/** A software adapter takes seconds for one article. */
export function planFor({ software }: Adapter): Plan {
  return software ? { [TYPICAL]: 1 } : FULL_PLAN
}

export interface Contestant {
  name: string
  /** Where it runs: the backend, and for WebGPU the adapter. */
  adapter: string
  plan: Plan
  run(article: Article): Promise<Run>
  megabytes(): Promise<number>
}

export interface Heat {
  words: Length
  /** One for each contestant, in order. */
  entries: { contestant: Contestant; runs: Run[]; megabytes: number }[]
}

export async function race(contestants: Contestant[], supply: Supply): Promise<Heat[]> {
  const heats: Heat[] = []
  for (const words of LENGTHS) {
    const counts = contestants.map(({ plan }) => repeats(plan[words] ?? 0))
    // Warms the compilers up, each for the lengths that it is about to meet.
    const warmUps = counts.map((count) => Math.ceil(count / 4))
    if (words <= TYPICAL) await takeTurns(contestants, warmUps, supply(Math.max(...warmUps), words))

    const runs = await takeTurns(contestants, counts, supply(Math.max(...counts), words))
    const entries = contestants.map(async (contestant, i) => {
      return { contestant, runs: runs[i]!, megabytes: await contestant.megabytes() }
    })
    heats.push({ words, entries: await Promise.all(entries) })
  }
  return heats
}

async function takeTurns(
  contestants: Contestant[],
  counts: number[],
  articles: Article[],
): Promise<Run[][]> {
  const runs = contestants.map((): Run[] => [])
  for (const [turn, article] of articles.entries()) {
    for (const [i, contestant] of contestants.entries()) {
      if (turn < counts[i]!) runs[i]!.push(await contestant.run(article))
    }
  }
  return runs
}

/** The first contestant is ours. */
export function printRace(title: string, heats: Heat[], note = ''): void {
  const rows = heats.flatMap(({ words, entries }) =>
    entries.flatMap(({ contestant, runs, megabytes }, i) => {
      if (runs.length === 0) return []
      const times = timesOf(runs)
      const figures = [runs.length, median(times), p95(times), megabytes].map(figure)
      const ratio = i === 0 ? '' : speedUp(timesOf(entries[0]!.runs), times)
      return [
        [i === 0 ? figure(words) : '', contestant.name, contestant.adapter, ...figures, ratio],
      ]
    }),
  )
  const skipped = heats[0]!.entries.flatMap(({ contestant: { name, plan } }) => {
    const lengths = LENGTHS.filter((words) => !plan[words]).map(figure)
    return lengths.length > 0
      ? [`${name} at ${new Intl.ListFormat('en-GB').format(lengths)} words`]
      : []
  })
  printTable(
    title,
    ['Words', 'System', 'Adapter', 'Runs', 'Median, ms', 'p95, ms', 'Memory, MB', 'Speed-up'],
    rows,
    `${note}${skipped.length > 0 ? ` Skipped to save minutes: ${skipped.join('; ')}.` : ''}`.trim(),
  )
}
