// What `keylens eval` scores a row against: its publisher's tags, its graded tags, or both.

import * as z from 'zod/mini'
import { chosenColumn, columnsOf } from '../formats/column-names.ts'
import type { ArticleRow } from '../formats/read.ts'
import type { JsonRecord } from '../formats/record.ts'
import { publishedTags } from '../formats/published-tags.ts'
import { KEYPHRASE_TYPES, SECTIONS, type GradedArticle } from '../text/standard.ts'

export interface Gold {
  published: string[]
  graded?: Pick<GradedArticle, 'tags' | 'sections'>
}

const gradedTagsSchema = z.array(
  z.object({
    text: z.string(),
    also: z.prefault(z.array(z.string()), []),
    type: z.optional(z.enum(KEYPHRASE_TYPES)),
    core: z.boolean(),
  }),
)
const sectionsSchema = z.array(z.enum(SECTIONS))
const BAD_GRADES = `A graded tag needs "text" and "core" (true or false). It may have a list "also", and a "type" out of ${KEYPHRASE_TYPES.join(', ')}.`
const BAD_SECTIONS = `"sections" must be a list out of ${SECTIONS.join(', ')}.`

export function goldOf(row: ArticleRow, tagsColumn?: string[]): Gold | { problem: string } {
  const { columns, tags } = row
  const names = Object.keys(columns)
  const [name = ''] = columnsOf('tags', names, { tags: tagsColumn })
  const cell = listIn(columns[name])
  if (!hasItemWith(cell, 'core')) {
    const isChosen = chosenColumn('tags', names, { tags: tagsColumn }) !== undefined
    return { published: (isChosen ? tags : ownTags(columns, tags)) ?? [] }
  }
  const graded = gradedTagsSchema.safeParse(cell)
  if (!graded.success) return { problem: BAD_GRADES }
  const lists = versionsOf('sections', columns).map((each) => listIn(columns[each]))
  const given = lists.find((list) => !hasItemWith(list, 'uri') && String(list) !== '')
  const sections = sectionsSchema.safeParse([given ?? []].flat())
  if (!sections.success) return { problem: BAD_SECTIONS }

  const { [name]: _graded, ...others } = columns
  const [next = ''] = columnsOf('tags', Object.keys(others))
  return {
    published: ownTags(others, publishedTags(listIn(others[next]))) ?? [],
    graded: { tags: graded.data, sections: sections.data },
  }
}

/**
 * In Keylens's own output, `keyphrases` is its answer. Each run sets an earlier column of that name
 * aside as `input_keyphrases`, so the editors' tags are the oldest, unless that is an answer too.
 * A workbook keeps its own header, and the answer goes under `keylens_keyphrases`.
 */
function ownTags(columns: JsonRecord, tags: string[] | undefined): string[] | undefined {
  const lists = versionsOf('keyphrases', columns)
  const runs = Math.min(versionsOf('present', columns).length, versionsOf('absent', columns).length)
  const given = lists.filter((name) => !hasItemWith(columns[name], 'score', 'kind'))
  if (runs === 0 && given.length === lists.length && lists.length < 2) return tags
  const others = Object.keys(columns).filter((name) => !lists.includes(name))
  const newest = lists.findLast((name) => name.startsWith('keylens_')) ?? 'keyphrases'
  const setAside = given.length > runs ? given.filter((name) => name !== newest) : []
  const [name] = [...columnsOf('tags', others), ...setAside]
  return name === undefined ? undefined : publishedTags(columns[name])
}

function versionsOf(name: string, columns: JsonRecord): string[] {
  return Object.keys(columns).filter((other) => other.replace(/^(?:input_|keylens_)+/, '') === name)
}

function hasItemWith(cell: unknown, ...fields: string[]): boolean {
  return Array.isArray(cell) && cell.some((item) => fields.every((name) => name in Object(item)))
}

/** A table holds a list as JSON. */
function listIn(cell: unknown): unknown {
  try {
    return typeof cell === 'string' && cell.startsWith('[') ? JSON.parse(cell) : cell
  } catch {
    return cell
  }
}
