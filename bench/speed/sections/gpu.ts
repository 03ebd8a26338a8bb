// WebGPU, on whatever adapter there is, against wasm: single articles, a batch and a headline.

import { LENGTHS, openSupply, TYPICAL } from '../articles.ts'
import { printBackends } from '../backends-table.ts'
import { figure } from '../figures.ts'
import { openEngine } from '../keylens.ts'
import { repeats } from '../options.ts'
import { FULL_PLAN, type Plan } from '../race.ts'
import { MODELS_URL } from '../site.ts'

/** A software adapter takes seconds for an article, so only its counts and its script's time mean much. */
const SOFTWARE_PLAN: Plan = { 50: 3, 500: 9 }
const HEADLINE_WORDS = 100

export async function onGpu(): Promise<void> {
  const [supply, chinese] = [await openSupply(), await openSupply('zh')]
  const tab = await openEngine('webgpu')
  const { label, software } = tab.adapter
  const plan = software ? SOFTWARE_PLAN : FULL_PLAN
  const singles = LENGTHS.filter((words) => plan[words]).map((words) => [
    `${figure(words)} words`,
    supply(repeats(plan[words]!), words),
  ])
  const comparisons = await tab.call('compareWithWasm', MODELS_URL, {
    warmUp: supply(40, TYPICAL),
    gpuWarmUps: software ? 2 : 40,
    singles: Object.fromEntries(singles),
    batch: supply(repeats(software ? 5 : 320), TYPICAL),
    headlines: chinese(1 + repeats(software ? 5 : 20), HEADLINE_WORDS).map(({ body }) => body),
  })
  printBackends(label, comparisons)
}
