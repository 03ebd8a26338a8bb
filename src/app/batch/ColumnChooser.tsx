// Asks for the columns of one table with unknown headers at a time.

import type { ReactNode } from 'react'
import { ColumnForm } from '../controls/ColumnForm.tsx'
import { isUnclear } from './entries.ts'
import { chooseColumns } from './store.ts'
import { useBatch } from './table.ts'

export function ColumnChooser(): ReactNode {
  const entry = useBatch(({ entries, sources }) =>
    sources.every(({ isRead }) => isRead) ? entries.find(isUnclear) : undefined,
  )
  return (
    entry && (
      <ColumnForm
        key={entry.id}
        {...entry}
        onChoose={(chosen) => void chooseColumns(entry, chosen)}
      />
    )
  )
}
