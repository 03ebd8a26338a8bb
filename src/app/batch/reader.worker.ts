// Reads files off the page's thread, where a large one can also be stopped at once.

import { expose } from 'comlink'
import { FormatError, readArticles } from '../../formats/read.ts'
import type { ReadRow } from './entries.ts'

const ROWS_A_MESSAGE = 200

const host = {
  async read(files: File[], deliver: (entries: ReadRow[]) => Promise<void>): Promise<void> {
    const entries: ReadRow[] = []
    for (const [fileIndex, file] of files.entries()) {
      try {
        for await (const row of readArticles(file)) {
          entries.push({ file: file.name, fileIndex, ...row })
          if (entries.length >= ROWS_A_MESSAGE) await deliver(entries.splice(0))
        }
      } catch (error) {
        const code = error instanceof FormatError ? error.code : 'damaged'
        entries.push({ file: file.name, fileIndex, problem: (error as Error).message, code })
      }
    }
    await deliver(entries)
  },
}
export type ReaderHost = typeof host

expose(host)
