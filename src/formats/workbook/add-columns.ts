// Adds columns to the right of a sheet by editing its XML in place. Libraries that load and save a
// workbook drop what they do not know, such as charts and pivot tables.

import { escapeUTF8 } from 'entities/escape'
import { strToU8 } from 'fflate'
import { FormatError } from '../errors.ts'
import type { Parts } from '../office.ts'
import {
  applyEdits,
  childrenOf,
  descendantsOf,
  inserting,
  parseXml,
  prefixOf,
  replacing,
  textOf,
  type Edit,
  type Element,
} from '../xml.ts'
import {
  cornersOf,
  isFilled,
  lettersOf,
  MOST_COLUMNS,
  textCell,
  walkRows,
  type Cell,
} from './cells.ts'
import { relationsOf, workbookPath, xmlOf, type SheetPart } from './package.ts'

export interface Addition {
  headerRow: number
  names: string[]
  /** The texts of the new cells, by row number. */
  rows: Map<number, string[]>
}

/** The first and the last of the new columns. */
interface Span {
  first: number
  last: number
}

/** In characters. */
const WIDTH = 30

export function addColumns(parts: Parts, sheet: SheetPart, addition: Addition): void {
  const { headerRow, names } = addition
  const edit = (path: string, editsOf: (xml: string) => Edit[]): void => {
    const xml = xmlOf(parts, path)
    parts[path] = strToU8(applyEdits(xml, editsOf(xml)))
  }
  const first = firstFreeColumn(xmlOf(parts, sheet.path), headerRow)
  const span = { first, last: first + names.length - 1 }
  if (span.last >= MOST_COLUMNS) {
    throw new FormatError('too-large', `Sheet "${sheet.name}" has no room for more columns.`)
  }
  // Sorting a table or a filter that stopped short of the new columns would part rows from their tags.
  const adjoins = (range?: string): boolean => {
    const [start, end] = cornersOf(range)
    return start.row === headerRow && end.column === first - 1
  }

  edit(sheet.path, (xml) => sheetEdits(xml, addition, span, adjoins))
  for (const { kind, target } of relationsOf(parts, sheet.path).values()) {
    if (kind === 'table') edit(target, (xml) => tableEdits(xml, names, span, adjoins))
  }
  edit(workbookPath(parts), (xml) =>
    descendantsOf(parseXml(xml), 'definedName')
      .filter(({ attribs }) => attribs.name === '_xlnm._FilterDatabase')
      .filter((name) => name.attribs.localSheetId === `${sheet.index}` && adjoins(textOf(name)))
      .map((name) => replacing(name, rewritten(name, {}, escapeUTF8(widened(textOf(name), span))))),
  )
}

function firstFreeColumn(xml: string, headerRow: number): number {
  let last = -1
  const sheet = walkRows(xml, (_, cells) => {
    last = Math.max(last, cells.findLast(isFilled)?.column ?? -1)
  })
  for (const { attribs } of descendantsOf(sheet, 'mergeCell')) {
    const [, end] = cornersOf(attribs.ref)
    if (end.row >= headerRow) last = Math.max(last, end.column)
  }
  return last + 1
}

function sheetEdits(
  xml: string,
  { headerRow, names, rows }: Addition,
  span: Span,
  adjoins: (range?: string) => boolean,
): Edit[] {
  const edits: Edit[] = []
  const sheet = walkRows(xml, (number, cells, row) => {
    const isHeader = number === headerRow
    const texts = isHeader ? names : rows.get(number)
    if (!texts) return
    const style = isHeader ? cells.findLast(isFilled)?.element.attribs.s : undefined
    const added = texts.map((text, i) =>
      text ? textCell({ row: number, column: span.first + i }, text, prefixOf(row), style) : '',
    )
    edits.push(replacing(row, rowWith(xml, row, cells, added.join(''), span)))
  })
  for (const size of childrenOf(sheet, 'dimension')) {
    const { ref = '' } = size.attribs
    if (cornersOf(ref)[1].column < span.last) edits.push(withRange(xml, size, widened(ref, span)))
  }
  const filters = childrenOf(sheet, 'autoFilter').filter(({ attribs }) => adjoins(attribs.ref))
  const widenedFilters = filters.map((filter) =>
    withRange(xml, filter, widened(filter.attribs.ref!, span)),
  )
  return [...edits, ...widenedFilters, widthEdit(sheet!, span)]
}

/** The new cells take the place of any that only carry a format. */
function rowWith(
  xml: string,
  row: Element,
  cells: Cell[],
  added: string,
  { first, last }: Span,
): string {
  const source = (kept: Cell[]): string =>
    kept.map(({ element }) => xml.slice(element.startIndex!, element.endIndex! + 1)).join('')
  const before = source(cells.filter(({ column }) => column < first))
  const after = source(cells.filter(({ column }) => column > last))
  return rewritten(row, { spans: undefined }, before + added + after)
}

/** The new columns get a width of their own, since those beyond a table are often hidden. */
function widthEdit(sheet: Element, { first, last }: Span): Edit {
  const prefix = prefixOf(sheet)
  const [list] = childrenOf(sheet, 'cols')
  // A <col> counts from 1.
  const clipped = (from: number, to: number): string[] =>
    childrenOf(list, 'col').flatMap((col) => {
      const [min, max] = [
        Math.max(from, Number(col.attribs.min)),
        Math.min(to, Number(col.attribs.max)),
      ]
      return min <= max ? rewritten(col, { min: `${min}`, max: `${max}` }, '') : []
    })
  const own = `<${prefix}col min="${first + 1}" max="${last + 1}" width="${WIDTH}" customWidth="1"/>`
  const cols = [...clipped(1, first), own, ...clipped(last + 2, MOST_COLUMNS)]
  const text = `<${prefix}cols>${cols.join('')}</${prefix}cols>`
  return list
    ? replacing(list, text)
    : inserting(childrenOf(sheet, 'sheetData')[0]!.startIndex!, text)
}

function tableEdits(
  xml: string,
  names: string[],
  span: Span,
  adjoins: (range?: string) => boolean,
): Edit[] {
  const table = parseXml(xml)
  const [list] = childrenOf(table, 'tableColumns')
  // A table that a query fills has the query's columns and no others.
  const isPlain = (table?.attribs.tableType ?? 'worksheet') === 'worksheet'
  if (
    !table ||
    !list ||
    !isPlain ||
    table.attribs.headerRowCount === '0' ||
    !adjoins(table.attribs.ref)
  )
    return []
  const columns = childrenOf(list, 'tableColumn')
  const lastId = Math.max(...columns.map(({ attribs }) => Number(attribs.id)))
  const added = names.map(
    (name, i) => `<${prefixOf(list)}tableColumn id="${lastId + 1 + i}" name="${name}"/>`,
  )
  const kept = xml.slice(columns[0]!.startIndex!, columns.at(-1)!.endIndex! + 1)
  return [
    ...[table, ...childrenOf(table, 'autoFilter')].map((range) =>
      withRange(xml, range, widened(range.attribs.ref!, span)),
    ),
    replacing(
      list,
      rewritten(list, { count: `${columns.length + names.length}` }, kept + added.join('')),
    ),
  ]
}

function widened(range: string, { last }: Span): string {
  const whole = range.includes(':') ? range : `${range}:${range}`
  return whole.replace(/[A-Z]+(?=\$?\d+$)/, lettersOf(last))
}

function withRange(xml: string, { startIndex, attribs }: Element, range: string): Edit {
  const start = xml.indexOf(attribs.ref!, startIndex! + xml.slice(startIndex!).search(/\sref\s*=/))
  return { start, end: start + attribs.ref!.length, text: range }
}

function rewritten(
  { name, attribs }: Element,
  changes: Record<string, string | undefined>,
  content: string,
): string {
  const attributes = Object.entries({ ...attribs, ...changes }).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeUTF8(value)}"`,
  )
  return `<${name}${attributes.join('')}>${content}</${name}>`
}
