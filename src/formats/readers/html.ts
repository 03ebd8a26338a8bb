// A saved news page: the article alone, without menus, teasers and comments.

import { Readability } from '@mozilla/readability'
import { Parser } from 'htmlparser2'
import { parseHTML } from 'linkedom/worker'
import { fold } from '../../text/fold.ts'
import { FormatError } from '../errors.ts'
import { htmlToText, splitHeading } from '../html-text.ts'
import { splitHeadline } from '../plain-text.ts'
import { rowOfDocument, type Row } from '../row.ts'
import { MEGABYTE, readText, type SourceFile } from '../source.ts'
import { splitTags } from '../tag-list.ts'

/** A page saved as one file holds its images too. */
const MOST_PAGE_BYTES = 20 * MEGABYTE
/** Several times what a crowded news page has. Readability takes long over many or deep elements. */
const MOST_ELEMENTS = 50_000
const MOST_DEPTH = 500
/** Readability skips these at first, but lets them in when it finds a story too short. */
const ASIDES = 'nav, aside, footer, .comments, #comments, .comment-list, .commentlist'
/** Readability lets in more and more until it has this many characters. A brief needs its first try. */
const [STORY, BRIEF] = [500, 60]
/** A description is often cut short or ends in the site's name, so only its opening is looked for. */
const OPENING = 20

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const html = await readText(file, MOST_PAGE_BYTES)
  refuseSprawl(html)
  // A fragment, as a CMS stores it, has nothing around the article.
  if (!/<(?:html|head|body|title)[\s>]/i.test(html)) {
    yield rowOfDocument(file.name, splitHeading(html))
    return
  }
  const page = parsePage(html)
  const tags = publishedTags(page)
  const headings = Array.from(page.querySelectorAll('h1'), (h1) => oneLine(h1.textContent))
  const long = findStory(page, STORY)
  const found = (long?.length ?? 0) >= STORY ? long : findStory(parsePage(html), BRIEF)
  if (!found?.content) return

  const title = headlineOf(oneLine(found.title), headings)
  const body = paragraphsOf(found.content)
    .filter((paragraph) => oneLine(paragraph) !== title)
    .join('\n\n')
  const lead = leadApartFrom(`${title} ${body}`, oneLine(found.excerpt), html)
  // A word processor saves a page that has no title.
  const article = title ? { title, ...(lead && { lead }), body } : splitHeadline(body)
  yield rowOfDocument(file.name, article, tags)
}

function findStory(page: Document, charThreshold: number): ReturnType<Readability['parse']> {
  for (const aside of page.querySelectorAll(ASIDES)) aside.remove()
  return new Readability(page, { charThreshold }).parse()
}

function refuseSprawl(html: string): void {
  let [elements, depth] = [0, 0]
  const parser = new Parser({
    onopentagname() {
      if (++elements <= MOST_ELEMENTS && ++depth <= MOST_DEPTH) return
      const limit = `${MOST_ELEMENTS.toLocaleString('en')} elements, nested ${MOST_DEPTH} deep`
      throw new FormatError('too-large', `The page is over the limit of ${limit}.`)
    },
    onclosetag: () => depth--,
  })
  parser.end(html)
}

/** The title of a page often goes on with its section and site; the heading does not. */
function headlineOf(pageTitle: string, headings: string[]): string {
  const isHeadline = (heading: string): boolean => {
    const at = fold(pageTitle).indexOf(fold(heading))
    return at >= 0 && heading.length > pageTitle.length / (at === 0 ? 4 : 2)
  }
  const [longest] = headings.filter(isHeadline).sort((a, b) => b.length - a.length)
  return longest ?? (pageTitle || headings[0] || '')
}

/** The description leads to the standfirst. One that the page does not show is for search engines. */
function leadApartFrom(story: string, description: string, html: string): string | undefined {
  const opening = description.slice(0, OPENING)
  if (opening.length < OPENING || oneLine(story).includes(opening)) return undefined
  return paragraphsOf(html)
    .map(oneLine)
    .find((paragraph) => paragraph.includes(opening))
}

function paragraphsOf(html: string): string[] {
  return htmlToText(html).split('\n\n')
}

/** HTML may leave out these elements, and linkedom does not supply them as a browser does. */
function parsePage(html: string): Document {
  const inBody = /<body[\s>]/i.test(html) ? html : `<body>${html}</body>`
  const whole = /<head[\s>]/i.test(html)
    ? inBody
    : `<head>${inBody.replace(/(?=<body[\s>])/i, '</head>')}`
  return parseHTML(`<html>${whole.replace(/<(?:!doctype|\/?html)\b[^<>]*>/gi, '')}</html>`).document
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
