// Which headlines get a flag: the real ones, and each with one figure or one name made wrong.

import { NAMED } from '../../src/check/aliases.ts'
import { pairUp } from '../../src/check/pairing.ts'
import { isUnsupported, termsOf, type Term } from '../../src/check/terms.ts'
import type { Reader } from '../../src/languages/language.ts'
import { readStory } from '../../src/story/story.ts'
import type { KeyphraseType } from '../../src/text/standard.ts'
import { seeded, shuffled, type Random } from '../../src/training/random.ts'
import type { Trial } from './measure.ts'
import type { Case } from './sets.ts'

/** Whether the check flags it, and whether plain overlap does: a figure or name not there as written. */
export interface Flagged {
  check: boolean
  plain: boolean
}

export type Flags = Record<'real' | 'figure' | 'name', Flagged[]>

/** `wrong` stands in the title from `start`. */
export interface Change {
  title: string
  start: number
  wrong: string
}

export function flagsOn({ cases, pack, models }: Trial): Flags {
  const reader = pack.reader()
  const random = seeded(1)
  function judge(article: Case, change?: Change): Flagged {
    const { title } = change ?? article
    const pairing = pairUp(readStory(reader, { ...article, title }), models)
    const isChanged = ({ start, end }: Term): boolean =>
      !change || (start < change.start + change.wrong.length && change.start < end)
    const terms = termsOf(pairing).filter((term) => term.kind !== 'word' && isChanged(term))
    const isAbsent = ({ start, end }: Term): boolean =>
      pairing.find(pairing.story.identityOf(reader.keysOf(title.slice(start, end)))).length === 0
    return { check: terms.some(isUnsupported), plain: terms.some(isAbsent) }
  }
  const changed = (change: (article: Case) => Change | undefined): Flagged[] =>
    cases.flatMap((article) => {
      const made = change(article)
      return made ? judge(article, made) : []
    })
  return {
    real: cases.map((article) => judge(article)),
    figure: changed((article) => withWrongFigure(article, random)),
    name: changed((article) => withWrongName(reader, article, cases, random)),
  }
}

/** Another first digit, or for a year another last one. The story may have that number elsewhere. */
function withWrongFigure({ title }: Case, random: Random): Change | undefined {
  const [figure] = shuffled([...title.matchAll(/(?<![A-Za-z\d][-.,]?)[1-9][\d.,]*/g)], random)
  if (!figure) return undefined
  const at = figure.index + (/^(?:19|20)\d\d\b/.test(figure[0]) ? 3 : 0)
  const others = '123456789'.split('').filter((digit) => digit !== title[at])
  return replace(title, at, 1, shuffled(others, random)[0]!)
}

/** Names come from the graded tags, not from the check: one of the same type that the story lacks. */
export function withWrongName(
  reader: Reader,
  article: Case,
  cases: readonly Case[],
  random: Random,
): Change | undefined {
  const { title, lead = '', body = '' } = article
  const own = shuffled(namesInTitle(article), random)[0]
  // Keys are the same in either Chinese script.
  const fold = (words: string): string => reader.keysOf(words).join(' ')
  const text = fold(`${title} ${lead} ${body}`)
  const wrong = shuffled(cases.flatMap(namesInTitle), random).find(
    ({ type, forms }) => type === own?.type && !forms.some((form) => text.includes(fold(form))),
  )
  return own && wrong && replace(title, title.indexOf(own.text), own.text.length, wrong.text)
}

function namesInTitle({
  title,
  tags = [],
}: Case): { text: string; type: KeyphraseType; forms: string[] }[] {
  return tags.flatMap(({ text, also, type }) => {
    const forms = [text, ...also].sort((a, b) => b.length - a.length)
    const written = forms.find((form) => standsIn(title, form))
    return written && type && NAMED.includes(type) ? { text: written, type, forms } : []
  })
}

function standsIn(title: string, form: string): boolean {
  const at = title.indexOf(form)
  return at >= 0 && !/\p{sc=Latin}/u.test((title[at - 1] ?? '') + (title[at + form.length] ?? ''))
}

function replace(title: string, start: number, length: number, wrong: string): Change {
  return { title: title.slice(0, start) + wrong + title.slice(start + length), start, wrong }
}
