// The results for many articles as an Excel workbook.

import { zipSync } from 'fflate'
import { readOfficeFile, type Parts } from '../office.ts'
import { stringOf } from '../record.ts'
import { EDITED, resultCells, resultNames, type TableRow } from '../results.ts'
import type { Table } from '../row.ts'
import { MOST_FILE_BYTES, type SourceFile } from '../source.ts'
import { gridOf } from '../table.ts'
import { addColumns, type Addition } from './add-columns.ts'
import { workbookOf } from './blank.ts'
import { MOST_CELL_CHARACTERS } from './cells.ts'
import { MOST_UNPACKED_BYTES, sheetsOf } from './package.ts'

const EVERY_PART = /[^/]$/

/** Gives back the `original` that all the rows were read from with columns added, or a new workbook. */
export async function writeWorkbook(
  rows: readonly TableRow[],
  original?: SourceFile,
): Promise<Uint8Array<ArrayBuffer>> {
  const parts = original ? await withResults(original, rows) : workbookOf(...gridOf(rows))
  return zipSync(parts, { level: 3 }) as Uint8Array<ArrayBuffer>
}

async function withResults(original: SourceFile, rows: readonly TableRow[]): Promise<Parts> {
  // Its pictures now count too.
  const mostBytes = MOST_UNPACKED_BYTES + MOST_FILE_BYTES
  const parts = await readOfficeFile(original, mostBytes, (all) => all, EVERY_PART)
  const [edits, names] = [editedNames(rows), resultNames(rows)]
  const additions = new Map<number, Addition>()
  for (const row of rows) {
    const { table, number = 0 } = row
    // A sheet that could not be read is left as it is.
    if (!table?.sheet || number <= table.headerRow) continue
    const [sheet, headerRow] = [table.sheet.index, table.headerRow]
    if (!additions.has(sheet))
      additions.set(sheet, {
        headerRow,
        names: freeNames([...edits, ...names], table),
        rows: new Map(),
      })
    // The row's place is plain to see here, so its error need not name it.
    const results = resultCells('problem' in row ? { problem: row.problem } : row, names)
    const cells = [...edits.map((name) => stringOf(row.columns?.[name])), ...results]
    additions.get(sheet)!.rows.set(
      number,
      cells.map((text) => text.slice(0, MOST_CELL_CHARACTERS)),
    )
  }
  for (const sheet of sheetsOf(parts)) {
    const addition = additions.get(sheet.index)
    if (addition) addColumns(parts, sheet, addition)
  }
  return parts
}

/** The text in the user's own cells is never changed, so her edits need columns too. */
function editedNames(rows: readonly TableRow[]): string[] {
  const names = rows.flatMap(({ columns = {}, table }) =>
    Object.keys(columns).filter((name) => name.startsWith(EDITED) && !table?.names.includes(name)),
  )
  return [...new Set(names)]
}

/** The user's headers stay as they are, and Excel wants those of a table to differ beyond case. */
function freeNames(names: string[], table: Table): string[] {
  const taken = new Set(table.names.map((name) => name.toLowerCase()))
  const free = (name: string): string => (taken.has(name) ? free(`keylens_${name}`) : name)
  return names.map(free)
}
