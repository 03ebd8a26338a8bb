// The tags that an article was published with, as a CMS or a page's head gives them.

import { decodeEntities } from './html-text.ts'
import { splitTags } from './tag-list.ts'

/** Chinese has no spaces within a phrase, so one between its characters parts two tags. */
const BETWEEN_CHINESE = /(?<=\p{sc=Han})\s+(?=\p{sc=Han})/u
const BESIDE_CHINESE = /(?<=\p{sc=Han})\s+|(?<!\s)\s+(?=\p{sc=Han})/u

/** Entities go first, or the semicolon of `R&amp;D` would split it. */
export function publishedTags(cell: unknown): string[] {
  // A list of numbers holds the ids of tags, not their names.
  if (Array.isArray(cell) && cell.every((tag) => typeof tag === 'number')) return []
  if (typeof cell !== 'string') return splitTags(splitTags(cell).map(decodeEntities))
  const tags = splitTags(decodeEntities(cell))
  const isSpaced = tags.length === 1 && (BETWEEN_CHINESE.test(cell) || isAllApart(tags[0]!))
  return splitTags(tags.flatMap((tag) => tag.split(isSpaced ? BESIDE_CHINESE : BETWEEN_CHINESE)))
}

/** `华为 5G 芯片` is a list, but `iPhone 手机` may be one tag. */
function isAllApart(list: string): boolean {
  return list.split(BESIDE_CHINESE).length > 2
}
