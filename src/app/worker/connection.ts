// Calls into a worker. Comlink alone would wait for ever on one that crashed or was stopped.

import { wrap, type Remote } from 'comlink'

export interface Connection<Host> {
  call<T>(work: (host: Remote<Host>) => Promise<T>): Promise<T>
  /** Stops the worker and fails the calls that still wait on it. */
  close(): void
  readonly closed: boolean
}

export function connect<Host>(worker: Worker): Connection<Host> {
  const host = wrap<Host>(worker)
  const waiting = new Set<(error: Error) => void>()
  let closed = false

  function close(): void {
    closed = true
    worker.terminate()
    for (const reject of waiting) reject(new Error('The worker stopped.'))
  }
  worker.addEventListener('error', close)

  return {
    call: (work) =>
      new Promise((resolve, reject) => {
        waiting.add(reject)
        void work(host)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject))
      }),
    close,
    get closed() {
      return closed
    },
  }
}
