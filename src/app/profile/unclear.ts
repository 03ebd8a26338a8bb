// Finds a table of an archive whose text or tags are under headers that Keylens does not know.

import { roleOf, samplesOf } from '../../formats/column-names.ts'
import type { BadRow, ColumnChoice, ColumnSample } from '../../formats/read.ts'
import type { ReadRow } from '../batch/entries.ts'

export interface UnclearTable extends Pick<BadRow, 'table'> {
  file: string
  choices: ColumnSample[]
  /** The numbers of the files that have these headers. */
  alike: number[]
}

/** A file is asked about once, and only if none of its articles has tags. */
export function findUnclear(
  rows: readonly ReadRow[],
  chosen: readonly (ColumnChoice | undefined)[],
): UnclearTable | undefined {
  const settled = new Set(
    rows.filter((row) => 'article' in row && row.tags?.length).map(({ fileIndex }) => fileIndex),
  )
  const tables = rows.flatMap((row) => {
    const { file, fileIndex, table } = row
    const choices = !settled.has(fileIndex) && !chosen[fileIndex] && choicesIn(row)
    if (!choices) return []
    settled.add(fileIndex)
    return { file, fileIndex, table, choices, header: choices.map(({ name }) => name).join('\n') }
  })
  const [first] = tables
  const alike = tables.filter(({ header }) => header === first!.header)
  return first && { ...first, alike: alike.map(({ fileIndex }) => fileIndex) }
}

function choicesIn(row: ReadRow): ColumnSample[] | undefined {
  if ('problem' in row) return row.choices
  const columns = Object.entries(row.columns)
  return columns.some(([name]) => !roleOf(name)) ? samplesOf(columns) : undefined
}
