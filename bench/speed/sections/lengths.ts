// Whether time and memory grow in line with an article's length.

import { openSupply } from '../articles.ts'
import { figure, median, p95, printTable, timesOf } from '../figures.ts'
import { inspecting, openEngine } from '../keylens.ts'
import { race } from '../race.ts'

export async function byLength(): Promise<void> {
  const ours = inspecting(await openEngine('wasm'), 'auto', { 50: 40, 500: 40, 5000: 5, 30_000: 2 })
  const heats = await race([ours], await openSupply())
  const points = heats.map(({ words, entries: [entry] }) => {
    return { words, times: timesOf(entry!.runs), megabytes: entry!.megabytes }
  })
  const rows = points.map(({ words, times, megabytes }, i) => {
    const last = points[i - 1]
    const growth = last && [median(times) - median(last.times), megabytes - last.megabytes]
    return [
      ...[words, times.length, median(times), p95(times), megabytes].map(figure),
      ...(growth?.map((more) => figure((1000 * more) / (words - last!.words))) ?? ['', '']),
    ]
  })
  printTable(
    '`auto` with attention by length, on wasm',
    ['Words', 'Runs', 'Median, ms', 'p95, ms', 'Memory, MB', 'Added ms', 'Added MB'],
    rows,
    'What is added is for each 1,000 words past the row above.',
  )
}
