// Starts the worker that this page was built for, and hands it to the benchmark.

import { wrap } from 'comlink'

declare global {
  interface Window {
    worker: Record<string, (...args: unknown[]) => Promise<unknown>>
  }
}

window.worker = wrap<Window['worker']>(
  new Worker(new URL('@worker', import.meta.url), { type: 'module' }),
)
