// Reads and writes files in a worker of their own, which is ended when it is done or no longer wanted.

import { proxy } from 'comlink'
import type { ColumnChoice } from '../../formats/read.ts'
import type { TableRow } from '../../formats/results.ts'
import { connect, type Connection } from '../worker/connection.ts'
import type { ReadRow } from './entries.ts'
import type { ReaderHost } from './reader.worker.ts'

/**
 * Rejects if reading ended early. Nothing is delivered once `signal` is aborted. `columns` has the
 * editor's choice for each file.
 */
export async function readFiles(
  files: File[],
  deliver: (entries: ReadRow[]) => void,
  signal: AbortSignal,
  columns: (ColumnChoice | undefined)[] = [],
): Promise<void> {
  const reader = startWorker()
  const close = (): void => reader.close()
  const take = async (entries: ReadRow[]): Promise<void> => {
    if (!signal.aborted) deliver(entries)
  }
  signal.addEventListener('abort', close)
  try {
    await reader.call((host) => host.read(files, columns, proxy(take)))
  } finally {
    signal.removeEventListener('abort', close)
    close()
  }
}

export function writeWorkbook(rows: TableRow[], original?: File): Promise<Blob> {
  const writer = startWorker()
  return writer.call((host) => host.writeWorkbook(rows, original)).finally(() => writer.close())
}

function startWorker(): Connection<ReaderHost> {
  return connect(new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' }))
}
