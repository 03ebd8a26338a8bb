// Saves the table: as CSV or JSON Lines, and each workbook as itself with the tags added.

import { useState, type ReactNode } from 'react'
import { extensionOf } from '../../formats/read.ts'
import type { TableRow } from '../../formats/results.ts'
import { formatTable, separatorOf } from '../../formats/table.ts'
import { download } from '../controls/download.ts'
import { Menu } from '../controls/Menu.tsx'
import { useMessages } from '../i18n/messages.ts'
import { useProfile } from '../profile/store.ts'
import { tableRowOf, type Source } from './entries.ts'
import { writeWorkbook } from './reading.ts'
import { useBatch } from './table.ts'

export function BatchExport({ onFault }: { onFault: (message?: string) => void }): ReactNode {
  const t = useMessages()
  const { sources, entries } = useBatch()
  const rules = useProfile(({ profile }) => profile?.rules)
  const [isWriting, setWriting] = useState(false)
  const withRows = new Set(entries.flatMap(({ source, columns }) => (columns ? source : [])))
  const workbooks = sources.filter(
    ({ id, file }) => withRows.has(id) && extensionOf(file.name) === '.xlsx',
  )

  function rowsOf(source?: Source): TableRow[] {
    const own = entries.filter((entry) => !source || entry.source === source.id)
    return own.map((entry) => tableRowOf(entry, rules, t))
  }
  function saveCsv(): void {
    const rows = rowsOf()
    download(
      separatorOf(rows) === '\t' ? 'tagged.tsv' : 'tagged.csv',
      new Blob([formatTable('csv', rows)]),
    )
  }
  async function saveWorkbook(source?: Source): Promise<void> {
    const name = source?.file.name.replace(/\.xlsx$/i, '-tagged.xlsx') ?? 'tagged.xlsx'
    onFault(undefined)
    setWriting(true)
    await writeWorkbook(rowsOf(source), source?.file).then(
      (workbook) => download(name, workbook),
      (error: Error) => onFault(t.batch.notExported(error.message)),
    )
    setWriting(false)
  }

  const isOneWorkbook = workbooks.length === 1 && withRows.size === 1
  const excel = isOneWorkbook
    ? [{ name: 'Excel', source: workbooks[0] }]
    : [
        ...workbooks.map((source) => ({ name: `Excel: ${source.file.name}`, source })),
        { name: workbooks.length > 0 ? t.batch.oneSheet : 'Excel', source: undefined },
      ]
  return (
    <Menu
      label={isWriting ? t.batch.exporting : t.exports.save}
      disabled={entries.length === 0 || isWriting}
      actions={[
        ...excel.map(({ name, source }) => ({ name, run: () => void saveWorkbook(source) })),
        { name: 'CSV', run: saveCsv },
        {
          name: 'JSON Lines',
          run: () => download('tagged.jsonl', new Blob([formatTable('jsonl', rowsOf())])),
        },
      ]}
    />
  )
}
