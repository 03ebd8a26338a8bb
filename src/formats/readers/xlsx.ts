// An Excel workbook. A cover, notes or figures are passed over, but never a table of texts.

import { missingChoice, NO_TEXT_COLUMN, type ColumnChoice } from '../column-names.ts'
import { FormatError } from '../errors.ts'
import { readOfficeFile } from '../office.ts'
import { isProse } from '../prose.ts'
import type { BadRow, Row } from '../row.ts'
import type { SourceFile } from '../source.ts'
import { MOST_UNPACKED_BYTES } from '../workbook/package.ts'
import { readSheets, type Sheet, type SheetRow } from '../workbook/read.ts'
import {
  findHeader,
  HEADER_SEARCH_ROWS,
  isBlank,
  rowOfCells,
  type GridRow,
  type Header,
} from './grid.ts'

interface SheetTable {
  sheet: Sheet
  header: Header
}

/** A single column with fewer sentences than this is taken for notes. */
const FEWEST_TEXTS = 5

export async function* read(file: SourceFile, choice?: ColumnChoice): AsyncGenerator<Row> {
  const sheets = await readOfficeFile(file, MOST_UNPACKED_BYTES, readSheets)
  const found = sheets.flatMap((sheet) => {
    const first = sheet.rows.slice(0, HEADER_SEARCH_ROWS).map((row) => gridRowOf(row, sheet))
    const header = findHeader(first, choice)
    return header ? { sheet, header } : []
  })
  const tables = found.filter(holdsTexts)
  // Every sheet is looked at before any row is given, so that a wrong choice gives none.
  const problem = missingChoice(
    found.flatMap(({ header }) => header.table.names),
    choice,
  )
  if (problem) throw new FormatError('unclear-columns', problem)
  const [only = found[0], other] = tables
  if (only?.header.unclear && !other) {
    throw new FormatError('unclear-columns', only.header.unclear.problem, only.header.unclear)
  }
  for (const table of tables) yield* rowsOf(table, other !== undefined, choice)
}

function* rowsOf(
  { sheet, header }: SheetTable,
  isOneOfMany: boolean,
  choice?: ColumnChoice,
): Generator<Row> {
  const { names } = header.table
  // Each sheet counts its rows from 1, so several are told apart by name.
  const mark = isOneOfMany && !names.includes('sheet') ? { sheet: sheet.name } : {}
  const table = {
    ...header.table,
    names: [...Object.keys(mark), ...names],
    sheet: { name: sheet.name, index: sheet.index },
  }
  const placed = ({ problem, ...row }: BadRow): BadRow => ({
    ...row,
    problem: isOneOfMany ? `Sheet "${sheet.name}": ${problem}` : problem,
  })
  if (header.unclear) {
    yield placed({ number: table.headerRow, table, ...header.unclear })
    return
  }
  for (const cells of sheet.rows) {
    const row = rowOfCells(gridRowOf(cells, sheet), header, choice)
    if (!row) continue
    const whole = {
      ...row,
      table,
      columns: { ...mark, ...linkColumns(cells, names), ...row.columns },
    }
    yield 'problem' in whole ? placed(whole) : whole
  }
}

function holdsTexts({ sheet, header }: SheetTable): boolean {
  if (header.unclear?.problem !== NO_TEXT_COLUMN) return true
  const isText = (value: unknown): boolean => typeof value === 'string' && isProse(value)
  const texts = sheet.rows.filter(
    ({ number, values }) => number > header.table.headerRow && values.some(isText),
  )
  const isWide = header.cells.filter((cell) => !isBlank(cell)).length > 1
  return texts.length >= (isWide ? 1 : FEWEST_TEXTS)
}

function gridRowOf({ number, values }: SheetRow, { width }: Sheet): GridRow {
  return { number, cells: Array.from({ length: width }, (_, column) => values[column] ?? '') }
}

/** Outside a workbook, the address behind a cell's words needs a column of its own. */
function linkColumns({ values, links }: SheetRow, names: string[]): Record<string, string> {
  const entries = links.flatMap((link, column) =>
    link && link !== values[column] ? [[`${names[column]}_url`, link] as const] : [],
  )
  return Object.fromEntries(entries)
}
