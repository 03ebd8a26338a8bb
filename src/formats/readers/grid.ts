// Rows of cells, from a CSV file or a spreadsheet, as articles. The header may have a title or
// notes above it.

import { FIELDS } from '../../text/article.ts'
import { columnsOf, headerScore, NO_TEXT_COLUMN, rivalColumns } from '../column-names.ts'
import { FormatError } from '../errors.ts'
import { peek } from '../peek.ts'
import { rowOfRecord, type BadRow, type Row } from '../row.ts'

export interface GridRow {
  number: number
  cells: unknown[]
}

/** The header must be among this many rows. */
export const HEADER_SEARCH_ROWS = 30

export async function* readGrid(grid: AsyncGenerator<GridRow | BadRow>): AsyncGenerator<Row> {
  const [first, all] = await peek(grid, HEADER_SEARCH_ROWS)
  if (first.length === 0) return
  const header = findHeader(first.filter((row) => 'cells' in row))
  const names = header.cells.map((cell) => String(cell).trim())
  const textColumns = FIELDS.flatMap((field) => {
    const [name, rival] = columnsOf(field, names)
    if (rival === undefined) return name === undefined ? [] : names.indexOf(name)
    throw new FormatError('unclear-columns', rivalColumns(field, name!, rival))
  })
  const keys = distinctNames(names)

  for await (const row of all) {
    if (row.number <= header.number) continue
    if ('problem' in row) yield row
    else if (row.cells.every(isBlank) || isSameRow(row, header)) continue
    else if (row.cells.length <= Math.max(...textColumns)) yield misshapen(row, header)
    else if (!row.cells.slice(keys.length).every(isBlank)) yield misshapen(row, header)
    else {
      const entries = keys.map((key, i) => [key, row.cells[i] ?? ''] as const)
      const named = entries.filter(([, cell], i) => names[i] || !isBlank(cell))
      yield rowOfRecord(row.number, Object.fromEntries(named))
    }
  }
}

function findHeader(rows: GridRow[]): GridRow {
  const scores = rows.map(({ cells }) => headerScore(cells))
  const header = rows[scores.indexOf(Math.max(1, ...scores))]
  if (!header) throw new FormatError('unclear-columns', NO_TEXT_COLUMN)
  return header
}

/** Gives unnamed and repeated columns names of their own, so that none is lost. */
function distinctNames(names: string[]): string[] {
  const seen = new Set<string>()
  return names.map((name, i) => {
    const distinct = name && !seen.has(name) ? name : `${name || 'column'} ${i + 1}`
    seen.add(name)
    return distinct
  })
}

function isBlank(cell: unknown): boolean {
  return typeof cell === 'string' && cell.trim() === ''
}

/** Files that were joined end to end repeat their header. */
function isSameRow(row: GridRow, header: GridRow): boolean {
  return header.cells.every((cell, i) => cell === row.cells[i])
}

function misshapen({ number, cells }: GridRow, header: GridRow): BadRow {
  const counts = `The header has ${header.cells.length} cells and this row has ${cells.length}.`
  return { number, problem: `${counts} Put quotes around text with separators or line breaks.` }
}
