// An RSS or Atom feed, or a WordPress export, which is RSS with more fields.

import { DomUtils, parseDocument } from 'htmlparser2'
import type { Article } from '../../text/article.ts'
import { FormatError } from '../errors.ts'
import { htmlToText } from '../html-text.ts'
import type { Row } from '../row.ts'
import { readText, type SourceFile } from '../source.ts'
import { splitTags } from '../tag-list.ts'

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number]

/** WordPress exports these along with its articles. */
const NOT_AN_ARTICLE = /^(?:attachment|nav_menu_item|revision|custom_css|wp_\w+|acf-.+)$/
/** The shortcodes that WordPress itself writes. */
const SHORTCODE = /\[embed\][^[]*|\[\/?(?:caption|gallery|embed|audio|video|playlist)\b[^[\]]*\]/g

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const xml = await readText(file)
  const root = parseDocument(xml, { xmlMode: true }).children.find(DomUtils.isTag)
  if (!root || !['rss', 'feed', 'rdf:RDF'].includes(root.name)) {
    throw new FormatError('unsupported-format', 'The XML is not RSS, Atom or a WordPress export.')
  }
  // The parser forgives a download that broke off, which would lose articles without a word.
  if (!xml.includes(`</${root.name}`)) {
    throw new FormatError('damaged', `The file is cut short: it has no closing </${root.name}>.`)
  }
  const items = DomUtils.getElementsByTagName((name) => name === 'item' || name === 'entry', root)
  for (const [i, item] of items.entries()) {
    if (!NOT_AN_ARTICLE.test(textOf(item, 'wp:post_type'))) yield rowOf(i + 1, item)
  }
}

function rowOf(number: number, item: Element): Row {
  const plain = (...names: string[]): string =>
    htmlToText(textOf(item, ...names).replace(SHORTCODE, ''))
  const body = plain('content:encoded', 'content')
  const summary = plain('excerpt:encoded', 'description', 'summary')
  // Many feeds cut their summary from the start of the body.
  const isLead = body !== '' && !body.startsWith(summary.slice(0, 40))
  const article: Article = {
    title: plain('title'),
    ...(isLead && { lead: summary }),
    body: body || summary,
  }
  const tags = splitTags(tagsOf(item))
  const columns = {
    id: textOf(item, 'wp:post_id', 'guid', 'id'),
    link: textOf(item, 'link') || (childrenOf(item, 'link')[0]?.attribs.href ?? ''),
    date: textOf(item, 'pubDate', 'published', 'updated', 'dc:date'),
    ...article,
    tags,
  }
  return { number, article, tags, columns }
}

/** In a WordPress export, a category is a section unless it is marked as a tag. */
function tagsOf(item: Element): string[] {
  const isWordPress = textOf(item, 'wp:post_type') !== ''
  return childrenOf(item, 'category')
    .filter(({ attribs }) => !isWordPress || attribs.domain === 'post_tag')
    .map((tag) => tag.attribs.label ?? tag.attribs.term ?? htmlToText(DomUtils.textContent(tag)))
}

/** The text of the first of these children that has any. */
function textOf(item: Element, ...names: string[]): string {
  const texts = names.flatMap((name) => childrenOf(item, name)).map(contentOf)
  return texts.find((text) => text !== '') ?? ''
}

/** Atom may hold its HTML as elements rather than as escaped text. */
function contentOf(element: Element): string {
  const hasMarkup = element.children.some(DomUtils.isTag)
  return (hasMarkup ? DomUtils.getInnerHTML(element) : DomUtils.textContent(element)).trim()
}

function childrenOf(item: Element, name: string): Element[] {
  return DomUtils.getElementsByTagName(name, item.children, false)
}
