// A saved news page: the article alone, without menus, teasers and comments.

import { Readability } from '@mozilla/readability'
import { Parser } from 'htmlparser2'
import { parseHTML } from 'linkedom/worker'
import { FormatError } from '../errors.ts'
import { splitHeading } from '../heading.ts'
import { htmlToText, oneLine } from '../html-text.ts'
import { readMarkup } from '../markup.ts'
import { headlineOf, headlineClues } from '../page/headline.ts'
import { metasOf } from '../page/meta.ts'
import { pageTags } from '../page/tags.ts'
import { tidy } from '../page/tidy.ts'
import { splitHeadline } from '../plain-text.ts'
import { rowOfDocument, type Row } from '../row.ts'
import { MEGABYTE, type SourceFile } from '../source.ts'

/** A page saved as one file holds its images too. */
const MOST_PAGE_BYTES = 20 * MEGABYTE
/** Several times what a crowded news page has. Readability takes long over many or deep elements. */
const MOST_ELEMENTS = 50_000
const MOST_DEPTH = 500
/** Readability lets in more and more until it has this many characters. A brief needs its first try. */
const [STORY, BRIEF] = [500, 60]
/** A description is often cut short or ends in the site's name, so only its opening is looked for. */
const OPENING = 20

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const html = await readMarkup(file, 'html', MOST_PAGE_BYTES)
  refuseSprawl(html)
  // A fragment, as a CMS stores it, has nothing around the article.
  if (!/<(?:html|head|body|title)[\s>]/i.test(html)) {
    yield rowOfDocument(file.name, splitHeading(html))
    return
  }
  const page = parsePage(html)
  const metas = metasOf(page)
  const clues = headlineClues(page, metas)
  const long = findStory(page, STORY)
  const found = (long?.length ?? 0) >= STORY ? long : findStory(parsePage(html), BRIEF)
  if (!found?.content) return

  const [story, shown] = [paragraphsOf(found.content), paragraphsOf(html).map(oneLine)]
  const title = headlineOf(
    { ...clues, claims: [...clues.claims, oneLine(found.title)] },
    story.map(oneLine),
    shown,
  )
  const body = story.filter((paragraph) => oneLine(paragraph) !== title).join('\n\n')
  const lead = leadApartFrom(`${title} ${body}`, oneLine(found.excerpt), shown)
  // A word processor saves a page that has no title.
  const article = title ? { title, ...(lead && { lead }), body } : splitHeadline(body)
  yield rowOfDocument(file.name, article, pageTags(metas, title))
}

function findStory(page: Document, charThreshold: number): ReturnType<Readability['parse']> {
  tidy(page)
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

/** The description leads to the standfirst. One that the page does not show is for search engines. */
function leadApartFrom(story: string, description: string, shown: string[]): string | undefined {
  const opening = description.slice(0, OPENING)
  if (opening.length < OPENING || oneLine(story).includes(opening)) return undefined
  return shown.find((paragraph) => paragraph.includes(opening))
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
