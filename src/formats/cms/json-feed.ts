// An item of a JSON Feed, in which every field but `content_html` is plain text.

import { htmlToText } from '../html-text.ts'
import { stringOf, type JsonRecord } from '../record.ts'
import { articleOf, type Story } from '../row.ts'
import { splitTags } from '../tag-list.ts'

export function jsonFeedStory(item: JsonRecord): Story | undefined {
  const { id, title, summary, content_text: text, content_html: html, tags } = item
  if (id === undefined || (text ?? html) === undefined || 'headline' in item) return undefined
  const [plain, marked] = [stringOf(text).trim(), htmlToText(stringOf(html))]
  // Some feeds give only a teaser as plain text.
  const body = plain.length * 2 > marked.length ? plain : marked
  return { article: articleOf(stringOf(title), stringOf(summary), body), tags: splitTags(tags) }
}
