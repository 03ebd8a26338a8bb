// Gathers the passes of calls that overlap, so that they share the GPU's dispatches and its wait.

import type { GpuGenerator } from '../generator/gpu/generator.ts'
import type { Pass, PassRequest } from '../generator/pass.ts'
import { BATCH_SIZE } from './speeds.ts'
import { inTurn } from './turns.ts'

interface Waiting {
  request: PassRequest
  resolve: (pass: Pass) => void
  reject: (error: unknown) => void
  /** Every call made before this request has had its turn, so no more company is in sight. */
  isDue?: boolean
}

/** One batch runs at a time, which bounds the GPU's memory. The processor meanwhile reads the next. */
export function inBatches(generator: GpuGenerator): (request: PassRequest) => Promise<Pass> {
  let waiting: Waiting[] = []
  let isRunning = false

  function takeBatch(): Waiting[] {
    const { beam, explains } = waiting[0]!.request
    const batch = new Set<Waiting>()
    let load = 0
    for (const each of waiting) {
      if (each.request.beam !== beam || each.request.explains !== explains) continue
      load += generator.loadOf(each.request)
      if (load > 1 || batch.size === BATCH_SIZE) break
      batch.add(each)
    }
    waiting = waiting.filter((each) => !batch.has(each))
    return [...batch]
  }

  async function runWhatIsReady(): Promise<void> {
    if (isRunning) return
    isRunning = true
    while (waiting.length >= BATCH_SIZE || waiting[0]?.isDue) {
      const batch = takeBatch()
      await generator.run(batch.map(({ request }) => request)).then(
        (passes) => batch.forEach(({ resolve }, i) => resolve(passes[i]!)),
        (error: unknown) => batch.forEach(({ reject }) => reject(error)),
      )
    }
    isRunning = false
  }

  return (request) =>
    new Promise((resolve, reject) => {
      const entry: Waiting = { request, resolve, reject }
      waiting.push(entry)
      void runWhatIsReady()
      void inTurn(async () => {
        entry.isDue = true
        void runWhatIsReady()
      })
    })
}
