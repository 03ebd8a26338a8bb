// A page's headline. Its <title> and og:title may be cut short, stale or padded with the site's name,
// and its <h1> may be the masthead, so every candidate is weighed on the same evidence.

import { fold } from '../../text/fold.ts'
import { oneLine } from '../html-text.ts'
import { isSentence, wordCount } from '../prose.ts'
import { metaOf, siteNamesOf, type Meta } from './meta.ts'

export interface HeadlineClues {
  /** What the page's head says that its title is. */
  claims: string[]
  headings: Candidate[]
  siteNames: string[]
}

interface Candidate {
  text: string
  /** How surely its markup makes it a headline. */
  markup: number
  /** Its longest piece, since a badge or a button may share its element. */
  piece?: string
}

const HEADINGS =
  'h1, h2, h3, h4, h5, [itemprop=headline], [class*=tit], [id*=tit], [class*=Tit], [class*=headline]'
const MASTHEAD = 'nav, footer, [class*=logo], [id*=logo], .site-title, .site-name'
const HOME = /^(?:https?:\/\/[^/]+)?\/?(?:index\.\w+)?$/
/** These never stand within a headline. */
const SITE_SEPARATOR = /_+|\s[|｜»]\s?|\s::\s?|\s@\s|--|\|$/
/** These may, as in "Cam Lộ - La Sơn". */
const DASH = /(\s[-–—·•]\s|(?<=\P{ASCII})[-|｜]|[-|｜](?=\p{sc=Han}))/u
const SITE_NAME =
  /(?:[网網报報刊]|网站|频道|頻道|新闻|新聞|在线|\bNews|\bOnline|\.com|\.vn|\.net)$|^Báo\s/
const [LONGEST, FEWEST_WORDS, MOST_SITE_WORDS] = [300, 3, 5]
/** A headline stands within this many paragraphs above the story: bylines and share buttons. */
const NEAR = 25
const MOST_CLAIMS = 10
const H1 = 2
/** Two texts with this much in common are wordings of one headline. */
const AGREEING = 0.3
/** The story has at least this share of its own headline's words. */
const BORNE_OUT = 0.5

/** Must be called before Readability, which takes the page apart. */
export function headlineClues(page: Document, metas: Meta[]): HeadlineClues {
  const headings = Array.from(page.querySelectorAll(HEADINGS))
    .filter((heading) => !isMasthead(heading))
    .map((heading) => ({
      text: oneLine(heading.textContent),
      markup: markupOf(heading),
      piece: longest(Array.from(heading.childNodes, (node) => oneLine(node.textContent))),
    }))
  const title = oneLine(page.querySelector('title')?.textContent)
  const claims = [...metaOf(metas, 'og:title', 'twitter:title', 'articletitle'), title]
  return { claims, headings, siteNames: siteNamesOf(metas) }
}

/** `story` has the article's paragraphs, and `shown` those of the whole page. */
export function headlineOf(clues: HeadlineClues, story: string[], shown: string[]): string {
  const text = story.join(' ')
  const siteNames = new Set(clues.siteNames.map(fold))
  const isSite = (name: string): boolean =>
    siteNames.has(fold(name)) || (SITE_NAME.test(name) && wordCount(name) <= MOST_SITE_WORDS)
  const claims = [...new Set(clues.claims)]
    .slice(-MOST_CLAIMS)
    .map((claim) => claim.slice(0, 2 * LONGEST))
  const cores = claims.map((claim) => withoutSite(claim, text, isSite)).filter(Boolean)
  const storyTerms = termsOf(text)
  // A word or two name a section, unless the story and its <h1> bear them out.
  const main = new Set(clues.headings.filter(({ markup }) => markup === H1).map((h1) => h1.text))
  const isLabel = (line: string): boolean =>
    wordCount(line) < FEWEST_WORDS &&
    !(main.has(line) && share(termsOf(line), storyTerms) >= BORNE_OUT)
  const coreTerms = cores.filter((core) => !isLabel(core)).map(termsOf)
  const above = paragraphsAbove(story, shown)

  const candidates: Candidate[] = [
    ...clues.headings,
    ...above
      .filter((line) => claims.some((claim) => claim.includes(line)))
      .map((line) => ({ text: line, markup: 0.5 })),
    ...cores.map((core) => ({ text: core, markup: 0 })),
  ].filter(
    (candidate) => candidate.text && candidate.text.length <= LONGEST && !isSite(candidate.text),
  )

  const headIsVague = coreTerms.every((core) => share(core, storyTerms) < AGREEING)
  const headSupport = Math.max(0, ...coreTerms.map((core) => shared(core, storyTerms)))
  const scores = candidates.map(({ text: line, markup }) => {
    const terms = termsOf(line)
    const agreement = Math.max(
      Number(cores.includes(line)),
      ...coreTerms.map((core) => likeness(terms, core)),
    )
    const [isAbove, relevance] = [markup > 0 && above.includes(line), share(terms, storyTerms)]
    // A heading overrules the head only if the story has more of its words, or few of the head's.
    const mayOverrule =
      markup === H1
        ? headIsVague || (isAbove && shared(terms, storyTerms) >= headSupport)
        : isAbove && headIsVague && !isStandfirst(line)
    if (agreement < AGREEING && !mayOverrule) return 0
    const weight = isLabel(line) ? 0.4 : 1
    return weight * (2 * agreement + markup + Number(isAbove) + 2 * relevance)
  })
  const best = scores.reduce((most, score) => Math.max(most, score), Number.MIN_VALUE)
  const { text: headline = '', piece = '' } = candidates[scores.indexOf(best)] ?? {}
  return cores.includes(piece) && !cores.includes(headline) ? piece : headline || (cores[0] ?? '')
}

function isStandfirst(text: string): boolean {
  return /[.。]$/.test(text)
}

function longest(texts: string[]): string {
  return texts.reduce((a, b) => (b.length > a.length ? b : a), '')
}

function markupOf(heading: Element): number {
  return heading.localName === 'h1' ? H1 : /^h[23]$/.test(heading.localName) ? 0.7 : 0.5
}

function isMasthead(heading: Element): boolean {
  const link = heading.querySelector('a') ?? heading.closest('a')
  const address = link?.getAttribute('href')
  const leadsHome =
    !!address && HOME.test(address) && oneLine(link!.textContent) === oneLine(heading.textContent)
  return leadsHome || heading.matches(MASTHEAD) || !!heading.parentElement?.matches(MASTHEAD)
}

function paragraphsAbove(story: string[], shown: string[]): string[] {
  const opening = story.find((line) => isSentence(line) && wordCount(line) > 10) ?? story[0] ?? ''
  const at = shown.findIndex((line) => line.includes(opening.slice(0, 40)))
  return shown.slice(Math.max(0, at - NEAR), Math.max(0, at))
}

/** A title goes on with its section and site. A name after a dash is one if the story lacks it. */
function withoutSite(claim: string, story: string, isSite: (name: string) => boolean): string {
  const parts = claim
    .split(SITE_SEPARATOR)
    .map(oneLine)
    .filter((part) => !isSite(part))
  const pieces = longest(parts).split(DASH)
  while (pieces.length > 1) {
    const [last, rest] = [oneLine(pieces.at(-1)), pieces.slice(0, -2).join('')]
    const isName =
      wordCount(last) <= MOST_SITE_WORDS && last.length < rest.length && !/^[\p{Ll}\d]/u.test(last)
    if (!isSite(last) && !(isName && !story.includes(last))) break
    pieces.length -= 2
  }
  return oneLine(pieces.slice(pieces.length > 1 && isSite(oneLine(pieces[0])) ? 2 : 0).join(''))
}

/** Words, and for Chinese each pair of neighbouring characters. */
function termsOf(text: string): Set<string> {
  const terms = fold(text).matchAll(/(?=(\p{sc=Han}{2}))|[^\P{L}\p{sc=Han}]+|\d+/gu)
  return new Set(Array.from(terms, ([word, pair]) => pair ?? word))
}

function shared(terms: Set<string>, among: Set<string>): number {
  return [...terms].filter((term) => among.has(term)).length
}

function share(terms: Set<string>, among: Set<string>): number {
  return shared(terms, among) / (terms.size || 1)
}

function likeness(a: Set<string>, b: Set<string>): number {
  return (2 * shared(a, b)) / (a.size + b.size || 1)
}
