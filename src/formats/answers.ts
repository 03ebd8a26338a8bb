// Tells Keylens's own answer from the editors' tags, in a row that Keylens has written before.

import type { JsonRecord } from './record.ts'

/**
 * The row as it was before any run, or the same object if it holds no answer. Each run sets an earlier
 * `keyphrases` aside as `input_keyphrases`, so the editors' tags are the oldest, unless that is an
 * answer too. A workbook keeps its own header, and the answer goes under `keylens_keyphrases`.
 */
export function withoutAnswers(columns: JsonRecord): JsonRecord {
  const lists = versionsOf('keyphrases', columns)
  if (lists.length === 0) return columns
  const runs = Math.min(versionsOf('present', columns).length, versionsOf('absent', columns).length)
  const given = lists.filter((name) => !hasItemWith(columns[name], 'score', 'kind'))
  if (runs === 0 && given.length === lists.length && lists.length < 2) return columns
  const others = Object.fromEntries(
    Object.entries(columns).filter(([name]) => !lists.includes(name)),
  )
  const newest = lists.findLast((name) => name.startsWith('keylens_')) ?? 'keyphrases'
  const oldest = given.length > runs ? given.find((name) => name !== newest) : undefined
  return oldest === undefined ? others : { ...others, keyphrases: columns[oldest] }
}

export function versionsOf(name: string, columns: JsonRecord): string[] {
  return Object.keys(columns).filter((other) => other.replace(/^(?:input_|keylens_)+/, '') === name)
}

export function hasItemWith(cell: unknown, ...fields: string[]): boolean {
  return Array.isArray(cell) && cell.some((item) => fields.every((name) => name in Object(item)))
}
