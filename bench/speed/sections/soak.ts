// Whether tensors and memory stay flat over many articles of varied length.

import type { Backend } from '../../../src/engine/api.ts'
import { seeded } from '../../../src/training/random.ts'
import { openSupply } from '../articles.ts'
import { figure, printTable } from '../figures.ts'
import { openEngine } from '../keylens.ts'
import { repeats } from '../options.ts'

const ARTICLES = 1000
const READINGS = 5
const [SHORTEST, LONGEST] = [20, 2000]

export async function soak(): Promise<void> {
  const rows = [...(await soakOn('wasm')), ...(await soakOn('webgpu'))]
  printTable(
    `Articles of ${SHORTEST} to ${figure(LONGEST)} words, one after another`,
    ['Adapter', 'Articles', 'Tensors', 'In tensors, MB', 'Memory, MB'],
    rows,
  )
}

async function soakOn(backend: Backend): Promise<string[][]> {
  const tab = await openEngine(backend)
  if (tab.adapter.software) return [[tab.adapter.label, 'skipped as too slow', '', '', '']]
  const supply = await openSupply()
  const random = seeded(1)
  const total = repeats(ARTICLES)
  const rows: string[][] = []
  for (let done = 1; done <= total; done++) {
    const words = Math.round(SHORTEST * (LONGEST / SHORTEST) ** random())
    await tab.call('inspect', supply(1, words)[0]!, {})
    if (done % (total / READINGS) !== 0) continue
    const { numTensors, numBytes } = await tab.call('tensors')
    const figures = [done, numTensors, numBytes / 1e6, await tab.megabytes()]
    rows.push([tab.adapter.label, ...figures.map(figure)])
  }
  return rows
}
