// WebGPU on whatever adapter there is: one article, a batch, and the traffic to the GPU.

import { openSupply, TYPICAL } from '../articles.ts'
import { figure, median, p95, printTable, timesOf } from '../figures.ts'
import { inspecting, openEngine } from '../keylens.ts'
import { repeats } from '../options.ts'
import { planFor, race } from '../race.ts'

export async function onGpu(): Promise<void> {
  const supply = await openSupply()
  const tab = await openEngine('webgpu')
  const { label, software } = tab.adapter
  const heats = await race([inspecting(tab, 'auto', planFor(tab.adapter))], supply)
  const rows = heats.flatMap(({ words, entries: [entry] }) => {
    const { runs, megabytes } = entry!
    if (runs.length === 0) return []
    const times = timesOf(runs)
    const traffic = [runs.map((run) => run.dispatches!), runs.map((run) => run.readBacks!)]
    const figures = [runs.length, median(times), p95(times), megabytes, ...traffic.map(median)]
    return [[figure(words), label, ...figures.map(figure)]]
  })

  const count = repeats(software ? 2 : 500)
  const { ms } = await tab.call('batch', supply(count, TYPICAL))
  printTable(
    '`auto` with attention, on WebGPU',
    ['Words', 'Adapter', 'Runs', 'Median, ms', 'p95, ms', 'Memory, MB', 'Dispatches', 'Read-backs'],
    rows,
    `A batch of ${count} articles of ${TYPICAL} words runs at ${figure((1000 * count) / ms)} a second.` +
      (software
        ? ' A software adapter says nothing of a GPU’s speed, so other lengths are skipped.'
        : ''),
  )
}
