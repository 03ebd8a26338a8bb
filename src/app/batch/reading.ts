// Reads files in a worker of their own, which is ended when they are read or no longer wanted.

import { proxy } from 'comlink'
import { connect } from '../worker/connection.ts'
import type { ReadRow } from './entries.ts'
import type { ReaderHost } from './reader.worker.ts'

/** Rejects if reading ended early. Nothing is delivered once `signal` is aborted. */
export async function readFiles(
  files: File[],
  deliver: (entries: ReadRow[]) => void,
  signal: AbortSignal,
): Promise<void> {
  const reader = connect<ReaderHost>(
    new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' }),
  )
  const close = (): void => reader.close()
  const take = async (entries: ReadRow[]): Promise<void> => {
    if (!signal.aborted) deliver(entries)
  }
  signal.addEventListener('abort', close)
  try {
    await reader.call((host) => host.read(files, proxy(take)))
  } finally {
    signal.removeEventListener('abort', close)
    close()
  }
}
