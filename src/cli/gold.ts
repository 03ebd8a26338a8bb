// What `keylens eval` scores a row against: its publisher's tags, its graded tags, or both.

import * as z from 'zod/mini'
import { hasItemWith, versionsOf, withoutAnswers } from '../formats/answers.ts'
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

function ownTags(columns: JsonRecord, tags: string[] | undefined): string[] | undefined {
  const given = withoutAnswers(columns)
  if (given === columns) return tags
  const [name] = columnsOf('tags', Object.keys(given))
  return name === undefined ? undefined : publishedTags(given[name])
}

/** A table holds a list as JSON. */
function listIn(cell: unknown): unknown {
  try {
    return typeof cell === 'string' && cell.startsWith('[') ? JSON.parse(cell) : cell
  } catch {
    return cell
  }
}
