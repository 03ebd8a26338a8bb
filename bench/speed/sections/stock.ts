// Our kernels against tfjs's own ops: the same weights, the same full beam, the same phrases.

import { isDeepStrictEqual } from 'node:util'
import type { Backend } from '../../../src/engine/api.ts'
import { openSupply } from '../articles.ts'
import { figure, median } from '../figures.ts'
import { inspecting, openEngine } from '../keylens.ts'
import { FULL_PLAN, printRace, race, type Heat, type Plan } from '../race.ts'

const SOFTWARE_PLAN: Plan = { 50: 1, 500: 1 }

export async function againstStock(backend: Backend): Promise<void> {
  const [ours, stock] = [await openEngine(backend), await openEngine(backend, 'stock')]
  const plan = ours.adapter.software ? SOFTWARE_PLAN : FULL_PLAN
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
    ours!.runs.map(({ phrases }, i) => [phrases, stock!.runs[i]!.phrases]),
  )
  const unequal = pairs.filter(([ours, stock]) => !isDeepStrictEqual(ours, stock))
  for (const pair of unequal) console.error('The phrases differ:', pair)
  if (unequal.length > 0) process.exitCode = 1
  return `The lists are the same for ${pairs.length - unequal.length} of ${pairs.length} articles.`
}

function countDispatches({ words, entries }: Heat): string {
  const [ours, stock] = entries.map(({ runs }) =>
    figure(median(runs.map((run) => run.dispatches!))),
  )
  return `At ${words} words Keylens makes ${ours} dispatches, and stock tfjs ${stock}.`
}
