// The results for many articles, each beside its original columns, as CSV or JSON Lines.

import { peek } from './peek.ts'
import { RESULT_FIELDS, resultCells, resultFields, resultNames, type TableRow } from './results.ts'
import { BYTE_ORDER_MARK, csvLine } from './spreadsheet.ts'

export type TableFormat = 'csv' | 'jsonl'

interface Layout {
  /** The header of each original column, by its name. */
  carried: Map<string, string>
  results: string[]
}

/** A streamed CSV names the columns of this many rows. Later ones go in `LATE_COLUMNS`, as JSON. */
const HEADER_ROWS = 200
const LATE_COLUMNS = 'other_columns'

export function formatTable(format: TableFormat, rows: readonly TableRow[]): string {
  if (format === 'jsonl') return rows.map(jsonLine).join('')
  const [header, body] = gridOf(rows)
  const separator = separatorOf(rows)
  return BYTE_ORDER_MARK + [header, ...body].map((cells) => csvLine(cells, separator)).join('')
}

/** As `formatTable`, in pieces, for more rows than fit in memory. */
export async function* streamTable(
  format: TableFormat,
  rows: AsyncGenerator<TableRow>,
): AsyncGenerator<string> {
  if (format === 'jsonl') {
    for await (const row of rows) yield jsonLine(row)
    return
  }
  const [first, all] = await peek(rows, HEADER_ROWS)
  if (first.length < HEADER_ROWS) {
    yield formatTable(format, first)
    return
  }
  const [layout, separator] = [layoutOf(first), separatorOf(first)]
  yield BYTE_ORDER_MARK + csvLine([...headerOf(layout), LATE_COLUMNS], separator)
  for await (const row of all) {
    const late = entriesOf(row).filter(([name]) => !layout.carried.has(name))
    yield csvLine(
      [...cellsOf(row, layout), late.length > 0 ? Object.fromEntries(late) : ''],
      separator,
    )
  }
}

export function gridOf(rows: readonly TableRow[]): [header: string[], body: unknown[][]] {
  const layout = layoutOf(rows)
  return [headerOf(layout), rows.map((row) => cellsOf(row, layout))]
}

/** The one that all the rows' files had, or else a comma. */
export function separatorOf(rows: readonly TableRow[]): string {
  const separators = new Set(
    rows.flatMap(({ columns, table }) => (columns ? (table?.separator ?? ',') : [])),
  )
  return separators.size === 1 ? [...separators][0]! : ','
}

function layoutOf(rows: readonly TableRow[]): Layout {
  const results = resultNames(rows)
  const carried = new Map<string, string>()
  for (const { columns, table } of rows) {
    if (!columns) continue
    const labels = new Map(Object.entries(table?.labels ?? {}))
    for (const name of [...(table?.names ?? []), ...Object.keys(columns)]) {
      if (!carried.has(name)) carried.set(name, labels.get(name) ?? name)
    }
  }
  for (const name of results) {
    if (carried.has(name))
      carried.set(
        name,
        freeName(name, (taken) => carried.has(taken)),
      )
  }
  return { carried, results }
}

function headerOf({ carried, results }: Layout): string[] {
  return [...carried.values(), ...results]
}

function cellsOf(row: TableRow, { carried, results }: Layout): unknown[] {
  const cells = new Map(entriesOf(row))
  return [...Array.from(carried.keys(), (name) => cells.get(name)), ...resultCells(row, results)]
}

/** Written field by field, since an object would put a column named 2024 first. */
function jsonLine(row: TableRow): string {
  const { columns = {} } = row
  const result = resultFields(row)
  const reserved: string[] = [...RESULT_FIELDS, 'error']
  const carried = entriesOf(row).flatMap(([name, cell]) => {
    const isResult = Object.hasOwn(result, name)
    if (!isResult && !reserved.includes(name)) return [[name, cell]]
    if (!reserved.includes(name) && result[name] === cell) return []
    return [[freeName(name, (taken) => Object.hasOwn(columns, taken)), cell]]
  })
  const fields = [...Object.entries(result), ...carried]
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)}`)
  return `{${fields.join(',')}}\n`
}

/** A row's original columns, in their order. */
function entriesOf({ columns = {}, table }: TableRow): [string, unknown][] {
  const names = new Set([...(table?.names ?? []), ...Object.keys(columns)])
  return [...names]
    .filter((name) => Object.hasOwn(columns, name))
    .map((name) => [name, columns[name]])
}

/** An original column whose name a result needs becomes `input_<name>`. */
function freeName(name: string, isTaken: (name: string) => boolean): string {
  return isTaken(name) ? freeName(`input_${name}`, isTaken) : name
}
