// Ghost: the posts of its APIs and of its export, which is a dump of its tables.

import { htmlToText } from '../html-text.ts'
import { publishedTags } from '../published-tags.ts'
import { isRecord, recordsOf, stringOf, type JsonRecord } from '../record.ts'
import { articleOf, type Story } from '../row.ts'

/** An export's posts, each with the tags that its other tables give it. */
export function ghostExportPosts(root: JsonRecord): JsonRecord[] | undefined {
  const { meta, data } = recordsOf(root.db)[0] ?? root
  if (!isRecord(meta) || !('exported_on' in meta) || !isRecord(data)) return undefined
  const names = new Map(recordsOf(data.tags).map(({ id, name }) => [id, name]))
  const posts = recordsOf(data.posts)
  const tags = new Map(posts.map(({ id }) => [id, [] as unknown[]]))
  for (const link of recordsOf(data.posts_tags))
    tags.get(link.post_id)?.push(names.get(link.tag_id))
  return posts.map((post) => ({ tags: tags.get(post.id), ...post }))
}

export function ghostStory(post: JsonRecord): Story | undefined {
  if (!['lexical', 'mobiledoc', 'custom_excerpt'].some((name) => name in post)) return undefined
  const body =
    htmlToText(stringOf(post.html)) ||
    stringOf(post.plaintext) ||
    lexicalText(documentOf(post.lexical).root).trim() ||
    mobiledocText(documentOf(post.mobiledoc))
  // A tag that starts with # is for the theme, and is never shown.
  const tags = publishedTags(post.tags).filter((tag) => !tag.startsWith('#'))
  return { article: articleOf(stringOf(post.title), stringOf(post.custom_excerpt), body), tags }
}

function documentOf(json: unknown): JsonRecord {
  return recordsOf(typeof json === 'string' && json ? JSON.parse(json) : json)[0] ?? {}
}

function lexicalText(node: unknown): string {
  if (!isRecord(node)) return ''
  const { type, text, children } = node
  if (type === 'linebreak') return '\n'
  if (typeof text === 'string') return text
  const inner = children ? recordsOf(children).map(lexicalText).join('') : cardText(node)
  return /link/.test(stringOf(type)) ? inner : inner && `${inner.trim()}\n\n`
}

/** A section is `[1, tag, markers]`, `[3, tag, a list of markers]` or `[10, card]`. */
function mobiledocText({ sections = [], cards = [] }: JsonRecord): string {
  type Marker = [kind: number, opens: unknown, closes: number, value: unknown]
  const line = (markers: Marker[]): string =>
    markers.map(([, , , value]) => stringOf(value) || ' ').join('')
  const paragraphs = (sections as [number, number, never][]).flatMap(([kind, card, content]) => {
    if (kind === 10) return cardText((cards as [string, JsonRecord][])[card]![1])
    return kind === 1 ? line(content) : kind === 3 ? (content as Marker[][]).map(line) : []
  })
  return paragraphs.filter(Boolean).join('\n\n')
}

function cardText({ html, markdown, calloutText }: JsonRecord): string {
  return htmlToText(stringOf(html ?? markdown ?? calloutText))
}
