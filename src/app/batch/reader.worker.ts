// Reads files and writes workbooks off the page's thread, where a large one can also be stopped at once.

import { expose } from 'comlink'
import { FormatError, readArticles, type ColumnChoice } from '../../formats/read.ts'
import type { TableRow } from '../../formats/results.ts'
import type { ReadRow } from './entries.ts'

const ROWS_A_MESSAGE = 200

const host = {
  async read(
    files: File[],
    columns: (ColumnChoice | undefined)[],
    deliver: (entries: ReadRow[]) => Promise<void>,
  ): Promise<void> {
    const entries: ReadRow[] = []
    for (const [fileIndex, file] of files.entries()) {
      try {
        for await (const row of readArticles(file, { columns: columns[fileIndex] })) {
          entries.push({ file: file.name, fileIndex, ...row })
          if (entries.length >= ROWS_A_MESSAGE) await deliver(entries.splice(0))
        }
      } catch (error) {
        const { code, choices } =
          error instanceof FormatError ? error : { code: 'damaged' as const, choices: undefined }
        entries.push({
          file: file.name,
          fileIndex,
          problem: (error as Error).message,
          code,
          choices,
        })
      }
    }
    await deliver(entries)
  },

  async writeWorkbook(rows: TableRow[], original?: File): Promise<Blob> {
    const { writeWorkbook } = await import('../../formats/workbook/write.ts')
    return new Blob([await writeWorkbook(rows, original)])
  },
}
export type ReaderHost = typeof host

expose(host)
