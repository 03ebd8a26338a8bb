// What Keylens adds to each row of a table that it gives back.

import type { ExportedSection, ExportedTag } from './export.ts'
import type { Table } from './row.ts'
import { joinTags } from './tag-list.ts'

/** Where a row came from. */
interface Origin {
  file?: string
  /** Left out when the whole file failed. */
  number?: number
  columns?: Record<string, unknown>
  table?: Table
}

export interface TaggedRow extends Origin {
  columns: Record<string, unknown>
  language: string
  keyphrases: readonly ExportedTag[]
  sections?: readonly ExportedSection[]
  notice?: string
  /** Whether an editor decided on the tags. Left out where nobody could have. */
  reviewed?: boolean
}

export interface FailedRow extends Origin {
  problem: string
}

export type TableRow = TaggedRow | FailedRow

/** Opens the name of a column that holds a field as the editor changed it. */
export const EDITED = 'edited_'

/** The columns of a CSV file or a sheet, in order. `reviewed` and `error` follow them. */
const COLUMNS: Record<string, (row: TaggedRow) => string | undefined> = {
  language: ({ language }) => language,
  keyphrases: ({ keyphrases }) => listOf(keyphrases),
  present: ({ keyphrases }) => listOf(keyphrases.filter(({ kind }) => kind === 'present')),
  absent: ({ keyphrases }) => listOf(keyphrases.filter(({ kind }) => kind === 'absent')),
  // Newsrooms have columns of their own named `types` and `section`.
  keyphrase_types: ({ keyphrases }) => keyphrases.map(({ type }) => type).join(', '),
  iptc_section: ({ sections }) => sections?.[0]?.id,
  notice: ({ notice }) => notice,
}
/** The fields of a JSON line. */
export const RESULT_FIELDS = ['language', 'keyphrases', 'sections', 'notice'] as const

export function resultNames(rows: readonly TableRow[]): string[] {
  const marksReviews = rows.some((row) => 'reviewed' in row && row.reviewed !== undefined)
  return [...Object.keys(COLUMNS), ...(marksReviews ? ['reviewed'] : []), 'error']
}

export function resultCells(row: TableRow, names: readonly string[]): string[] {
  return names.map((name) => {
    if ('problem' in row) return name === 'error' ? describeFailure(row) : ''
    if (name === 'reviewed') return row.reviewed ? 'yes' : 'no'
    return COLUMNS[name]?.(row) ?? ''
  })
}

export function resultFields(row: TableRow): Record<string, unknown> {
  if ('problem' in row) return { error: row.problem, file: row.file, row: row.number }
  const fields = Object.fromEntries(RESULT_FIELDS.map((name) => [name, row[name]]))
  return row.reviewed === undefined ? fields : { ...fields, reviewed: row.reviewed }
}

/** Such as "news.csv, row 7: ...". */
export function describeFailure({ file, number, problem }: FailedRow): string {
  const place = [file, number && `row ${number}`].filter(Boolean).join(', ')
  return place ? `${place}: ${problem}` : problem
}

function listOf(tags: readonly ExportedTag[]): string {
  return joinTags(tags.map(({ text }) => text))
}
