// The results for many articles, each beside its original columns, as CSV or JSON Lines.

import type { ExportedTag } from './export.ts'
import { peek } from './peek.ts'
import { BYTE_ORDER_MARK, csvLine } from './spreadsheet.ts'
import { joinTags } from './tag-list.ts'

export type TableFormat = 'csv' | 'jsonl'

export interface TaggedRow {
  columns: Record<string, unknown>
  language: string
  keyphrases: readonly ExportedTag[]
  notice?: string
}

export interface FailedRow {
  problem: string
  file?: string
  /** Left out when the whole file failed. */
  number?: number
  columns?: Record<string, unknown>
}

export type TableRow = TaggedRow | FailedRow

/** What Keylens adds to a row. An original column of the same name becomes `input_<name>`. */
const RESULT_NAMES = {
  csv: ['language', 'keyphrases', 'present', 'absent', 'notice', 'error'],
  jsonl: ['language', 'keyphrases', 'notice', 'error'],
}
/** A streamed CSV names the columns of this many rows. Later ones go in `LATE_COLUMNS`, as JSON. */
const HEADER_ROWS = 200
const LATE_COLUMNS = 'other_columns'

export function formatTable(format: TableFormat, rows: readonly TableRow[]): string {
  if (format === 'jsonl') return rows.map(jsonLine).join('')
  const header = csvHeader(rows)
  const lines = rows.map((row) => csvLine(csvCells(row, header)))
  return BYTE_ORDER_MARK + csvLine(header) + lines.join('')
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
  const header = csvHeader(first)
  yield BYTE_ORDER_MARK + csvLine([...header, LATE_COLUMNS])
  for await (const row of all) {
    const late = Object.entries(carried(row, 'csv')).filter(([name]) => !header.includes(name))
    yield csvLine([...csvCells(row, header), late.length > 0 ? Object.fromEntries(late) : ''])
  }
}

/** Such as "news.csv, row 7: ...". */
export function describeFailure({ file, number, problem }: FailedRow): string {
  const place = [file, number && `row ${number}`].filter(Boolean).join(', ')
  return place ? `${place}: ${problem}` : problem
}

function jsonLine(row: TableRow): string {
  const result =
    'problem' in row
      ? { error: row.problem, file: row.file, row: row.number }
      : { language: row.language, keyphrases: row.keyphrases, notice: row.notice }
  return `${JSON.stringify({ ...result, ...carried(row, 'jsonl', result) })}\n`
}

function csvHeader(rows: readonly TableRow[]): string[] {
  const names = new Set(rows.flatMap((row) => Object.keys(carried(row, 'csv'))))
  return [...names, ...RESULT_NAMES.csv]
}

function csvCells(row: TableRow, header: string[]): unknown[] {
  const cells = new Map(Object.entries({ ...carried(row, 'csv'), ...csvResult(row) }))
  return header.map((name) => cells.get(name))
}

function csvResult(row: TableRow): Record<string, string | undefined> {
  if ('problem' in row) return { error: describeFailure(row) }
  const { language, keyphrases, notice } = row
  const list = (tags: readonly ExportedTag[]): string => joinTags(tags.map(({ text }) => text))
  return {
    language,
    keyphrases: list(keyphrases),
    present: list(keyphrases.filter(({ kind }) => kind === 'present')),
    absent: list(keyphrases.filter(({ kind }) => kind === 'absent')),
    notice,
  }
}

/** The original columns, renamed where a result would overwrite them. */
function carried(
  { columns = {} }: TableRow,
  format: TableFormat,
  result: Record<string, unknown> = {},
): Record<string, unknown> {
  function freeName(name: string): string {
    return Object.hasOwn(columns, name) ? freeName(`input_${name}`) : name
  }
  const isTaken = (name: string): boolean =>
    RESULT_NAMES[format].includes(name) ||
    (Object.hasOwn(result, name) && result[name] !== columns[name])
  return Object.fromEntries(
    Object.entries(columns).map(([name, cell]) => [isTaken(name) ? freeName(name) : name, cell]),
  )
}
