// A saved news page: the article alone, without menus, teasers and comments.

import { Readability } from '@mozilla/readability'
import { parseHTML } from 'linkedom/worker'
import { fold } from '../../text/fold.ts'
import { htmlToText, splitHeading } from '../html-text.ts'
import { rowOfDocument, type Row } from '../row.ts'
import { MEGABYTE, readText, type SourceFile } from '../source.ts'
import { splitTags } from '../tag-list.ts'

/** A page saved as one file holds its images too. */
const MOST_PAGE_BYTES = 20 * MEGABYTE

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const html = await readText(file, MOST_PAGE_BYTES)
  // A fragment, as a CMS stores it, has nothing around the article.
  if (!/<(?:html|head|body|title)[\s>]/i.test(html)) {
    yield rowOfDocument(file.name, splitHeading(html))
    return
  }
  const page = parsePage(html)
  const tags = publishedTags(page)
  const headings = Array.from(page.querySelectorAll('h1'), (h1) => oneLine(h1.textContent))
  const found = new Readability(page).parse()
  if (!found?.content) return

  // The title of a page often has the site's name in it; the heading does not.
  const pageTitle = oneLine(found.title)
  const isHeadline = (h1: string): boolean =>
    h1.length * 2 > pageTitle.length && fold(pageTitle).includes(fold(h1))
  const title = headings.find(isHeadline) ?? (pageTitle || headings[0] || '')
  const paragraphs = htmlToText(found.content).split('\n\n')
  const body = paragraphs.filter((paragraph) => paragraph !== title).join('\n\n')
  // The description is the lead, which often stands apart from the body.
  const lead = oneLine(found.excerpt)
  const isApart = lead && !oneLine(body).includes(lead.replace(/(?:\.{3}|…)$/, ''))
  yield rowOfDocument(file.name, { title, ...(isApart && { lead }), body }, tags)
}

/** HTML may leave out these elements, and linkedom does not supply them as a browser does. */
function parsePage(html: string): Document {
  const inBody = /<body[\s>]/i.test(html) ? html : `<body>${html}</body>`
  return parseHTML(`<html>${inBody.replace(/<(?:!doctype|\/?html)\b[^<>]*>/gi, '')}</html>`)
    .document
}

function publishedTags(page: Document): string[] {
  const contents = (selector: string): string[] =>
    Array.from(page.querySelectorAll(selector), (meta) => meta.getAttribute('content') ?? '')
  const tags = contents('meta[property="article:tag"]')
  const [list] = [...contents('meta[name="news_keywords"]'), ...contents('meta[name="keywords"]')]
  return splitTags(tags.length > 1 ? tags : (tags[0] ?? list))
}

function oneLine(text: string | null | undefined): string {
  return (text ?? '').replace(/\s+/g, ' ').trim()
}
