// Rows of cells, from a CSV file or a spreadsheet, as articles. The header may have a title or
// notes above it.

import { FIELDS } from '../../text/article.ts'
import {
  chosenColumn,
  columnsOf,
  headerScore,
  NO_TEXT_COLUMN,
  rivalColumns,
  samplesOf,
  type ColumnChoice,
  type ColumnSample,
} from '../column-names.ts'
import { rowOfRecord, type Row, type Table } from '../row.ts'

export interface GridRow {
  number: number
  cells: unknown[]
  /** Set if the cells could not be told apart for sure. */
  problem?: string
}

export interface Header {
  cells: unknown[]
  table: Table
  /** Why the text cannot be found, and the columns among which the user can point it out. */
  unclear?: { problem: string; choices: ColumnSample[] }
}

/** The header must be among this many rows. */
export const HEADER_SEARCH_ROWS = 30

/** The row that names most parts of an article, or else the likeliest. None if all are blank. */
export function findHeader(first: GridRow[], choice?: ColumnChoice): Header | undefined {
  const rows = first.filter(({ cells }) => !cells.every(isBlank))
  const scores = rows.map(({ cells }) => headerScore(distinctNames(cells), choice))
  const named = rows[scores.indexOf(Math.max(1, ...scores))]
  const row = named ?? likeliestHeader(rows)
  if (!row) return undefined

  const { number, cells } = row
  const names = distinctNames(cells)
  const labels = names.map((name, i) => [name, String(cells[i])]).filter(([a, b]) => a !== b)
  const header = { cells, table: { names, labels: Object.fromEntries(labels), headerRow: number } }
  const problem = named ? rivalry(cells, names, choice) : NO_TEXT_COLUMN
  if (!problem) return header
  const next = rows[rows.indexOf(row) + 1]
  const choices = samplesOf(names.map((name, i) => [name, next?.cells[i]]))
  return { ...header, unclear: { problem, choices } }
}

/** Nothing, for a row that holds no article. */
export function rowOfCells(row: GridRow, header: Header, choice?: ColumnChoice): Row | undefined {
  const { number, cells } = row
  const { table } = header
  if (number <= table.headerRow || cells.every(isBlank) || isRepeated(header, cells))
    return undefined

  const { names, labels } = table
  const entries = Array.from({ length: Math.max(names.length, cells.length) }, (_, i) => {
    return [names[i] ?? unnamed(i), cells[i] ?? ''] as const
  })
  const isNamed = (name: string, i: number): boolean => i < names.length && labels[name] !== ''
  const columns = Object.fromEntries(
    entries.filter(([name, cell], i) => isNamed(name, i) || !isBlank(cell)),
  )
  const problem = row.problem ?? misfit(cells, names, choice)
  return {
    ...(problem ? { number, problem, columns } : rowOfRecord(number, columns, choice)),
    table,
  }
}

export function isBlank(cell: unknown): boolean {
  return typeof cell === 'string' && cell.trim() === ''
}

/** A title or a note above the header fills fewer cells than the rows do. */
function likeliestHeader(rows: GridRow[]): GridRow | undefined {
  const widths = rows.map(({ cells }) => cells.filter((cell) => !isBlank(cell)).length)
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0
  return rows.find((_, i) => widths[i]! > usual / 2)
}

function rivalry(cells: unknown[], names: string[], choice?: ColumnChoice): string | undefined {
  const written = cells.map((cell) => String(cell).trim())
  for (const field of FIELDS) {
    if (chosenColumn(field, names, choice) !== undefined) continue
    const [name, rival] = columnsOf(field, written, choice)
    if (rival !== undefined) return rivalColumns(field, name!, rival)
  }
  return undefined
}

/** Gives unnamed and repeated columns names of their own, so that none is lost. */
function distinctNames(cells: unknown[]): string[] {
  const seen = new Set<string>()
  return cells.map((cell, i) => {
    const name = String(cell).trim()
    const distinct = !name ? unnamed(i) : seen.has(name) ? `${name} ${i + 1}` : name
    seen.add(name)
    return distinct
  })
}

function unnamed(index: number): string {
  return `column ${index + 1}`
}

/** Files that were joined end to end repeat their header. */
function isRepeated(header: Header, cells: unknown[]): boolean {
  return header.cells.every((cell, i) => cell === cells[i])
}

function misfit(cells: unknown[], names: string[], choice?: ColumnChoice): string | undefined {
  const lacksText =
    cells.length < names.length &&
    FIELDS.some((field) => names.indexOf(columnsOf(field, names, choice)[0]!) >= cells.length)
  if (!lacksText && cells.slice(names.length).every(isBlank)) return undefined
  const counts = `The header has ${names.length} cells and this row has ${cells.length}.`
  return `${counts} Put quotes around text with separators or line breaks.`
}
