// An Excel workbook. Sheets without articles, such as a cover or notes, are passed over.

import readWorkbook from 'read-excel-file/universal'
import { headerScore, NO_TEXT_COLUMN } from '../column-names.ts'
import { FormatError } from '../errors.ts'
import type { Row } from '../row.ts'
import { MEGABYTE, type SourceFile } from '../source.ts'
import { HEADER_SEARCH_ROWS, readGrid, type GridRow } from './grid.ts'
import { readOfficeFile, type Parts } from './office.ts'

const MOST_UNPACKED_BYTES = 250 * MEGABYTE
const MOST_CELLS = 30_000_000
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*>/g

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const sheets = await readOfficeFile(file, MOST_UNPACKED_BYTES, (archive, parts) => {
    refuseSprawl(parts)
    return readWorkbook(archive, { trim: false })
  })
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

/** The library fills a sheet out to a rectangle, so one stray cell far away could use up memory. */
function refuseSprawl(parts: Parts): void {
  let cells = 0
  for (const [name, xml] of Object.entries(parts)) {
    if (!name.includes('worksheets/')) continue
    let [width, height] = [0, 0]
    for (const [, letters, row] of new TextDecoder().decode(xml).matchAll(FILLED_CELL)) {
      const column = Array.from(letters!).reduce(
        (n, letter) => n * 26 + parseInt(letter, 36) - 9,
        0,
      )
      width = Math.max(width, column)
      height = Math.max(height, Number(row))
    }
    cells += width * height
  }
  if (cells <= MOST_CELLS) return
  const message = `The sheets span more than the limit of ${MOST_CELLS.toLocaleString('en')} cells.`
  throw new FormatError('too-large', `${message} Delete stray cells far from the table.`)
}

async function* gridOf(data: unknown[][]): AsyncGenerator<GridRow> {
  for (const [i, cells] of data.entries()) yield { number: i + 1, cells: cells.map(plainCell) }
}

function plainCell(cell: unknown): unknown {
  if (!(cell instanceof Date)) return cell ?? ''
  // A spreadsheet's dates have no time zone.
  return cell.toISOString().replace(/(?:T00:00:00)?\.\d+Z$/, '')
}
