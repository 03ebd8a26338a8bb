// A new workbook of one sheet, for rows that did not come from one.

import { strToU8 } from 'fflate'
import { FormatError } from '../errors.ts'
import type { Parts } from '../office.ts'
import { plainCell } from '../spreadsheet.ts'
import {
  lettersOf,
  MOST_CELL_CHARACTERS,
  MOST_COLUMNS,
  MOST_ROWS,
  textCell,
  type Place,
} from './cells.ts'

const SCHEMAS = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`
const TYPES = 'application/vnd.openxmlformats'
/** As many characters as a cell holds, without parting a surrogate pair. */
const CELLFUL = new RegExp(
  `[^]{1,${MOST_CELL_CHARACTERS}}(?<![\\uD800-\\uDBFF](?=[\\uDC00-\\uDFFF]))`,
  'g',
)

export function workbookOf(header: string[], rows: unknown[][]): Parts {
  const grid = withinCellLimit(header, rows)
  if (grid.length > MOST_ROWS || grid[0]!.length > MOST_COLUMNS) {
    throw new FormatError('too-large', 'The table is larger than a sheet can be. Save it as CSV.')
  }
  const lines = grid.map((cells, i) => {
    const xml = cells.map((cell, column) => cellXml({ row: i + 1, column }, cell))
    return `<row r="${i + 1}">${xml.join('')}</row>`
  })
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
      <Default Extension="rels" ContentType="${TYPES}-package.relationships+xml"/>
      ${override('workbook.xml', 'sheet.main')}${override('worksheets/sheet1.xml', 'worksheet')}</Types>`,
    '_rels/.rels': relation('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}">
      <sheets><sheet name="Keylens" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
    'xl/worksheets/sheet1.xml': `<worksheet ${MAIN}><sheetData>${lines.join('')}</sheetData></worksheet>`,
  }
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
  return Object.fromEntries(
    Object.entries(parts).map(([name, xml]) => [name, strToU8(declaration + xml)]),
  )
}

/** A text that is too long for a cell goes on in columns beside it: `body`, `body (2)`. */
function withinCellLimit(header: string[], rows: unknown[][]): unknown[][] {
  const pieces = rows.map((cells) =>
    cells
      .map(plainCell)
      .map((cell): unknown[] => (typeof cell === 'string' && cell.match(CELLFUL)) || [cell]),
  )
  const widths = header.map((_, i) =>
    pieces.reduce((most, row) => Math.max(most, row[i]!.length), 1),
  )
  const spread = (cellAt: (column: number, piece: number) => unknown): unknown[] =>
    widths.flatMap((length, column) => Array.from({ length }, (_, piece) => cellAt(column, piece)))
  return [
    spread((column, piece) => (piece === 0 ? header[column] : `${header[column]} (${piece + 1})`)),
    ...pieces.map((row) => spread((column, piece) => row[column]![piece])),
  ]
}

function cellXml(place: Place, cell: unknown): string {
  if (typeof cell === 'string') return cell && textCell(place, cell)
  if (typeof cell !== 'number' && typeof cell !== 'boolean') return ''
  const type = typeof cell === 'number' ? 'n' : 'b'
  return `<c r="${lettersOf(place.column)}${place.row}" t="${type}"><v>${Number(cell)}</v></c>`
}

function override(path: string, type: string): string {
  return `<Override PartName="/xl/${path}" ContentType="${TYPES}-officedocument.spreadsheetml.${type}+xml"/>`
}

function relation(kind: string, target: string): string {
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    <Relationship Id="rId1" Type="${RELATIONS}/${kind}" Target="${target}"/></Relationships>`
}
