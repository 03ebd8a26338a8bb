// Our engine in Chromium, as a contestant.

import type { Backend, Method } from '../../src/engine/api.ts'
import { adapterOf, openWorker, type Adapter, type WorkerTab } from './browser.ts'
import type { EngineHost } from './page/engine.worker.ts'
import type { Contestant, Plan } from './race.ts'
import { MODELS_URL } from './site.ts'

export interface EngineTab extends WorkerTab<EngineHost> {
  adapter: Adapter
  megabytes(): Promise<number>
}

/** `stock` is the same library, built on tfjs's own ops alone. */
export async function openEngine(
  backend: Backend,
  build: 'keylens' | 'stock' = 'keylens',
): Promise<EngineTab> {
  const isStock = build === 'stock'
  const tab = await openWorker<EngineHost>(isStock ? `stock-${backend}` : build)
  const adapter = await adapterOf(tab.page, backend)
  await tab.call('start', { backend: isStock ? 'wasm' : backend, models: MODELS_URL })
  return { ...tab, adapter, megabytes: () => tab.megabytes(backend) }
}

/** From text to ranked phrases and attention, as the page asks for them. */
export function inspecting(tab: EngineTab, method: Method, plan: Plan): Contestant {
  return {
    name: `Keylens \`${method}\``,
    adapter: tab.adapter.label,
    plan,
    run: (article) => tab.call('inspect', article, { method }),
    megabytes: () => tab.megabytes(),
  }
}
