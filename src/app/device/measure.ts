// Times a backend on this device: from the text, through the worker, to phrases and attention.

import type { Backend } from '../../engine/api.ts'
import { SAMPLES } from '../samples/samples.ts'
import { createClient } from '../worker/client.ts'
import { OWN_SITE } from '../worker/site.ts'

const MOST_RUNS = 30
const FEWEST_RUNS = 3
const BUDGET_MS = 3000

export interface Timing {
  medianMs: number
  slowestMs: number
  runs: number
}

/** Undefined if the backend does not run here. Each backend gets a fresh engine, warmed up first. */
export async function measure(backend: Backend, signal: AbortSignal): Promise<Timing | undefined> {
  const articles = SAMPLES.filter(({ language }) => language === SAMPLES[0]!.language).map(
    ({ article }) => article,
  )
  const engine = createClient(OWN_SITE, { backend })
  signal.addEventListener('abort', () => engine.dispose())
  try {
    await engine.inspect(articles[0]!)
    const times: number[] = []
    const deadline = performance.now() + BUDGET_MS
    while (
      times.length < FEWEST_RUNS ||
      (times.length < MOST_RUNS && performance.now() < deadline)
    ) {
      const start = performance.now()
      await engine.inspect(articles[(times.length + 1) % articles.length]!)
      times.push(performance.now() - start)
    }
    if (engine.backend !== backend) return undefined
    times.sort((a, b) => a - b)
    return { medianMs: times[times.length >> 1]!, slowestMs: times.at(-1)!, runs: times.length }
  } finally {
    engine.dispose()
  }
}
