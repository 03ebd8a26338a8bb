// An Excel workbook. Sheets without articles, such as a cover or notes, are passed over.

import readWorkbook from 'read-excel-file/universal'
import { headerScore, NO_TEXT_COLUMN } from '../column-names.ts'
import { FormatError } from '../errors.ts'
import type { Row } from '../row.ts'
import { MEGABYTE, type SourceFile } from '../source.ts'
import { HEADER_SEARCH_ROWS, readGrid, type GridRow } from './grid.ts'
import { readOfficeFile } from './office.ts'

const MOST_UNPACKED_BYTES = 250 * MEGABYTE

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const sheets = await readOfficeFile(file, MOST_UNPACKED_BYTES, (archive) =>
    readWorkbook(archive, { trim: false }),
  )
  const tables = sheets.filter(({ data }) => data.slice(0, HEADER_SEARCH_ROWS).some(headerScore))
  if (tables.length === 0) throw new FormatError('unclear-columns', NO_TEXT_COLUMN)
  for (const { sheet, data } of tables) {
    for await (const row of readGrid(gridOf(data))) {
      // Each sheet counts its rows from 1, so several are told apart by name.
      if (tables.length === 1) yield row
      else if ('problem' in row) yield { ...row, problem: `Sheet "${sheet}": ${row.problem}` }
      else yield { ...row, columns: { sheet, ...row.columns } }
    }
  }
}

async function* gridOf(data: unknown[][]): AsyncGenerator<GridRow> {
  for (const [i, cells] of data.entries()) yield { number: i + 1, cells: cells.map(plainCell) }
}

function plainCell(cell: unknown): unknown {
  if (!(cell instanceof Date)) return cell ?? ''
  // A spreadsheet's dates have no time zone.
  return cell.toISOString().replace(/(?:T00:00:00)?\.\d+Z$/, '')
}
