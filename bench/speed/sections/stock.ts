// Our kernels against tfjs's own ops: the same weights, the same full beam, the same phrases.

import { isDeepStrictEqual } from 'node:util'
import type { Backend } from '../../../src/engine/api.ts'
import { openSupply } from '../articles.ts'
import { figure, median } from '../figures.ts'
import { inspecting, openEngine } from '../keylens.ts'
import { planFor, printRace, race, type Heat } from '../race.ts'

/** Rounding may swap two phrases that are all but tied, even at the end of a list. */
const LEAST_SHARED = 0.95

export async function againstStock(backend: Backend): Promise<void> {
  const [ours, stock] = [await openEngine(backend), await openEngine(backend, 'stock')]
  const plan = planFor(ours.adapter)
  const heats = await race(
    [
      inspecting(ours, 'generator', plan),
      { ...inspecting(stock, 'generator', plan), name: 'Stock tfjs' },
    ],
    await openSupply(),
  )
  const dispatches = backend === 'webgpu' ? ` ${countDispatches(heats[1]!)}` : ''
  printRace(`Against stock tfjs ops, on ${backend}`, heats, checkPhrases(heats) + dispatches)
}

function checkPhrases(heats: Heat[]): string {
  const pairs = heats.flatMap(({ entries: [ours, stock] }) =>
    ours!.runs.map(({ phrases }, i) => [phrases, stock!.runs[i]!.phrases] as const),
  )
  const identical = pairs.filter(([ours, stock]) => isDeepStrictEqual(ours, stock))
  const shared = pairs.flatMap(([ours, stock]) => ours.filter((phrase) => stock.includes(phrase)))
  const all = pairs.flatMap(([ours, stock]) => [...new Set([...ours, ...stock])])
  if (shared.length < LEAST_SHARED * all.length) {
    console.error('The two sides give different phrases:', pairs)
    process.exitCode = 1
  }
  return `${identical.length} of ${pairs.length} lists are identical, and ${shared.length} of ${all.length} phrases are on both.`
}

function countDispatches({ words, entries }: Heat): string {
  const [ours, stock] = entries.map(({ runs }) =>
    figure(median(runs.map((run) => run.dispatches!))),
  )
  return `At ${words} words Keylens makes ${ours} dispatches, and stock tfjs ${stock}.`
}
