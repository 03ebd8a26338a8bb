// An RSS or Atom feed. WordPress exports RSS with more fields, and Blogger does so with Atom.

import { isArticle, withoutShortcodes } from '../cms/wordpress.ts'
import { decodeEntities, htmlToText, oneLine, textOfMixed } from '../html-text.ts'
import { publishedTags } from '../published-tags.ts'
import { articleOf, unlessTextIsUnread, type ArticleRow, type Row } from '../row.ts'
import {
  childrenOf,
  descendantsOf,
  elementsOf,
  innerMarkupOf,
  localName,
  prefixOf,
  textOf,
  type Element,
} from '../xml.ts'

const TITLES = ['title', 'dc:title']
const SUMMARIES = ['excerpt:encoded', 'description', 'summary', 'dc:description', 'itunes:summary']
const BODIES = ['content:encoded', 'content', 'yandex:full-text', 'fulltext', 'body']
/** Blogger files posts, comments, settings and templates as entries, told apart by a category. */
const KIND = /#kind$/
/** RSS does not say whether a title is HTML, but one that only mentions an element never closes it. */
const CLOSED_ELEMENT = /<(\w+)\b[^<>]*>[^<]*<\/\1>/

export function* readFeed(root: Element): Generator<Row> {
  const items = localName(root) === 'entry' ? [root] : descendantsOf(root, 'item', 'entry')
  for (const [i, item] of items.entries()) {
    const row = rowOf(i + 1, item)
    if (!isPost(item, row)) continue
    yield row.article.body ? row : unlessTextIsUnread(row, unreadFields(item))
  }
}

function rowOf(number: number, item: Element): ArticleRow {
  const text = (names: string[]): string => fieldsOf(item, names).map(contentOf).find(Boolean) ?? ''
  const article = articleOf(oneLine(text(TITLES)), text(SUMMARIES) || mediaText(item), text(BODIES))
  const tags = tagsOf(item)
  const columns = {
    id: valueOf(item, 'wp:post_id', 'guid', 'id') || (item.attribs['rdf:about'] ?? ''),
    link: valueOf(item, 'link') || addressOf(item),
    date: valueOf(item, 'pubDate', 'published', 'updated', 'dc:date'),
    ...article,
    tags,
  }
  return { number, article, tags, columns }
}

function isPost(item: Element, { article: { body = '' } }: ArticleRow): boolean {
  const [type, status] = [valueOf(item, 'wp:post_type'), valueOf(item, 'wp:status')]
  if (type) return isArticle({ type, status, link: valueOf(item, 'link'), body })
  const kind = childrenOf(item, 'category').find(({ attribs }) => KIND.test(attribs.scheme ?? ''))
  const bloggerType = kind?.attribs.term ?? (valueOf(item, 'blogger:type') || 'post')
  const isTrash = /trash/i.test(valueOf(item, 'blogger:status'))
  return !isTrash && !/(?:comment|settings|template)$/i.test(bloggerType)
}

/** Atom says what each text is, and plain is its default. RSS leaves that open. */
function contentOf(field: Element): string {
  const item = field.parent as Element
  const [text, hasElements] = [textOf(field).trim(), elementsOf(field).length > 0]
  const type = field.attribs.type ?? (localName(item) === 'entry' ? 'text' : '')
  if (hasElements) return htmlToText(innerMarkupOf(field))
  if (/^text(?:\/plain)?$/.test(type)) return text
  if (/html/.test(type)) return htmlToText(text)
  if (localName(field) === 'title' && !CLOSED_ELEMENT.test(text)) return decodeEntities(text)
  if (!field.name.endsWith(':encoded')) return textOfMixed(text)
  return htmlToText(withoutShortcodes(text))
}

/** In a WordPress export, a category is a section unless it is marked as a tag. */
function tagsOf(item: Element): string[] {
  const isWordPress = valueOf(item, 'wp:post_type') !== ''
  const categories = fieldsOf(item, ['category', 'dc:subject'])
    .filter(({ attribs }) => !KIND.test(attribs.scheme ?? ''))
    .filter(({ attribs }) => !isWordPress || /^(?:post_)?tag$/.test(attribs.domain ?? ''))
    .map((tag) => tag.attribs.label ?? tag.attribs.term ?? textOf(tag))
  return publishedTags([...categories, ...publishedTags(valueOf(item, 'media:keywords'))])
}

/** An entry's other links lead to its comments, its attachments or its editor. */
function addressOf(item: Element): string {
  const links = childrenOf(item, 'link')
  return (
    links.find(({ attribs }) => (attribs.rel ?? 'alternate') === 'alternate')?.attribs.href ?? ''
  )
}

/** Video feeds describe the item in Media RSS. */
function mediaText(item: Element): string {
  const [group = item] = fieldsOf(item, ['media:group'])
  return textOfMixed(valueOf(group, 'media:description'))
}

function unreadFields(item: Element): Record<string, string> {
  const others = elementsOf(item).filter(({ name }) => !name.startsWith('wp:'))
  const read = new Set(fieldsOf(item, [...TITLES, ...SUMMARIES, ...BODIES]))
  return Object.fromEntries(
    others.filter((field) => !read.has(field)).map((field) => [field.name, textOf(field)]),
  )
}

/** The text of the first of these fields that has any. */
function valueOf(item: Element, ...names: string[]): string {
  return (
    fieldsOf(item, names)
      .map((field) => textOf(field).trim())
      .find(Boolean) ?? ''
  )
}

/** A name without a prefix is in the item's own namespace: `media:content` is no `content`. */
function fieldsOf(item: Element, names: string[]): Element[] {
  const prefix = prefixOf(item)
  const fields = elementsOf(item)
  return names.flatMap((name) =>
    fields.filter((field) => field.name === name || field.name === prefix + name),
  )
}
