// Worker threads, each with an engine of its own.

import type { Tinypool } from 'tinypool'

/** `name` is the function of ./analyze.ts that they run. */
export async function startPool(
  name: 'analyze' | 'study',
  threads: number,
  tasksEach: number,
): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool')
  return new Tinypool({
    filename: import.meta.resolve('./cli-worker.js'),
    name,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: tasksEach,
  })
}
