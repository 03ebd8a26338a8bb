// The values and links of each sheet of a workbook.

import { FormatError } from '../errors.ts'
import type { Parts } from '../office.ts'
import { childrenOf, descendantsOf, textOf, type Element } from '../xml.ts'
import { cornersOf, isFilled, walkRows } from './cells.ts'
import { relationIdOf, relationsOf, sheetsOf, xmlOf } from './package.ts'
import { valueReader, type Value } from './values.ts'

export interface Sheet {
  name: string
  /** Its place among the tabs. */
  index: number
  width: number
  /** Only the rows that hold something. */
  rows: SheetRow[]
}

export interface SheetRow {
  number: number
  /** Both are by column, and have gaps. */
  values: (Value | undefined)[]
  links: (string | undefined)[]
}

/** Every row of a table has all its columns, so one stray cell far away could use up memory. */
const MOST_CELLS = 30_000_000
const LINK_FORMULA = /^HYPERLINK\(\s*"([^"]*)"\s*(?:,\s*"([^"]*)"\s*\)$|[,)])/i

export function readSheets(parts: Parts): Sheet[] {
  const valueOf = valueReader(parts)
  let spanned = 0
  return sheetsOf(parts).map(({ name, index, path }) => {
    const rows = new Map<number, SheetRow>()
    let [width, height] = [0, 0]
    const sheet = walkRows(xmlOf(parts, path), (number, cells) => {
      const row: SheetRow = { number, values: [], links: [] }
      for (const { column, element } of cells.filter(isFilled)) {
        ;[width, height] = [Math.max(width, column + 1), Math.max(height, number)]
        refuseSprawl(spanned + width * height)
        const [, link, label] = LINK_FORMULA.exec(textOf(childrenOf(element, 'f')[0])) ?? []
        const value = valueOf(element)
        row.values[column] = link && !value ? (label ?? link) : value
        if (link) row.links[column] = link
        rows.set(number, row)
      }
    })
    spanned += width * height
    addLinks(rows, sheet, relationsOf(parts, path))
    return { name, index, width, rows: [...rows.values()] }
  })
}

/** A link over a range is given to its first cell. */
function addLinks(
  rows: Map<number, SheetRow>,
  sheet: Element | undefined,
  relations: ReturnType<typeof relationsOf>,
): void {
  for (const link of descendantsOf(sheet, 'hyperlink')) {
    const [{ row, column }] = cornersOf(link.attribs.ref)
    const address = relations.get(relationIdOf(link))?.target
    const { location } = link.attribs
    const { values, links } = rows.get(row) ?? {}
    if (address && values?.[column] !== undefined)
      links![column] = location ? `${address}#${location}` : address
  }
}

function refuseSprawl(cells: number): void {
  if (cells <= MOST_CELLS) return
  const message = `The sheets span more than the limit of ${MOST_CELLS.toLocaleString('en')} cells.`
  throw new FormatError('too-large', `${message} Delete stray cells far from the table.`)
}
