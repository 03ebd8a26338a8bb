// Against KeyBERT's method in the same browser.

import type { KeyBertHost } from '../../peers/browser/keybert.worker.ts'
import { openSupply } from '../articles.ts'
import { openWorker } from '../browser.ts'
import { inspecting, openEngine } from '../keylens.ts'
import { FULL_PLAN, printRace, race, type Contestant, type Plan } from '../race.ts'

export async function againstKeyBert(): Promise<void> {
  const contestants = [
    inspecting(await openEngine('wasm'), 'auto', FULL_PLAN),
    await keyBert('KeyBERT, repeated phrases', 2, { 50: 8, 500: 20, 5000: 1, 30_000: 1 }),
    await keyBert('KeyBERT, all phrases', 1, { 50: 8, 500: 4, 5000: 1 }),
  ]
  printRace('Against KeyBERT on transformers.js', await race(contestants, await openSupply()))
}

async function keyBert(name: string, minCount: number, plan: Plan): Promise<Contestant> {
  const tab = await openWorker<KeyBertHost>('keybert')
  return {
    name,
    adapter: 'wasm',
    plan,
    run: (article) => tab.call('extract', article, minCount),
    megabytes: () => tab.megabytes('wasm'),
  }
}
