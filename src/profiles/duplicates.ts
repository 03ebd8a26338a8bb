// Finds pairs of house tags that probably name one thing, for an editor to merge.

import { PACKED, packLanguageOf, tagIdentity } from '../languages/index.ts'
import { withoutAccents } from '../text/fold.ts'
import { identityUnder } from '../text/phrases.ts'
import { archivesIn } from './archives.ts'
import { cached } from './cached.ts'
import { mergeTags, type HouseTag } from './house.ts'
import type { Learned, Profile } from './profile.ts'
import { openRules } from './rulebook.ts'

/** Two names, the more used first, each with the number of articles that have it. */
export type Duplicate = [Name, Name]
interface Name {
  tag: string
  articles: number
}

/** Words that say what kind of thing a name is, and can be left out of it. */
const DESIGNATORS = `tập đoàn, công ty, tổng công ty, công ty cổ phần, ctcp, ctcp tập đoàn, ngân hàng,
  ngân hàng tmcp, hãng, clb, câu lạc bộ, tỉnh, thành phố, tp, huyện, the, inc, corp, corporation,
  company, co, group, holdings, ltd, plc, llc, fc, 公司, 集团, 集團, 有限公司, 省, 市, 县, 縣`
const LONGEST_DESIGNATOR = 4
const FEWEST_INITIALS = 3

/** The most used first. A pair that the rules have merged or blocked is left out. */
export function likelyDuplicates({ learned, rules }: Profile): Duplicate[] {
  return (learned ? pairsIn(learned) : [])
    .filter(({ pair, language }) => {
      const { ruleOn } = openRules(rules, language)
      const [one, other] = [ruleOn(pair[0].tag), ruleOn(pair[1].tag)]
      const isBlocked = one.refusal === 'blocked' || other.refusal === 'blocked'
      return one.identity !== other.identity && !isBlocked
    })
    .map(({ pair }) => pair)
}

const pairsIn = cached((learned: Learned) =>
  [...new Set(learned.archives.map(({ language }) => language))]
    .flatMap((language) => {
      const { tags } = mergeTags(archivesIn(learned, language), language)
      return pairsAmong(tags, language).map((names) => ({ pair: toDuplicate(names), language }))
    })
    .sort((a, b) => usesOf(b.pair) - usesOf(a.pair)),
)

function toDuplicate(tags: HouseTag[]): Duplicate {
  return tags.map(nameOf).sort((a, b) => b.articles - a.articles) as Duplicate
}

function usesOf([one, other]: Duplicate): number {
  return one.articles + other.articles
}

function nameOf({ spelling, given }: HouseTag): Name {
  return { tag: spelling, articles: given }
}

function pairsAmong(tags: HouseTag[], language: string): HouseTag[][] {
  const code = packLanguageOf(language)
  const designators = identitiesIn(DESIGNATORS, language)
  const titles = identitiesIn(code ? PACKED[code].honorifics : '', language)
  const byIdentity = new Map(tags.map((tag) => [tag.parts.join(''), tag]))

  const sure: HouseTag[][] = []
  /** A short form counts only if it stands for one tag. */
  const longForms = new Map<HouseTag, HouseTag[]>()
  for (const tag of tags) {
    const named = (identities: string[]): HouseTag[] =>
      identities.flatMap((identity) => byIdentity.get(identity) ?? [])
    const core =
      named(shortened(tag, designators, 'either')).find(isName) ??
      // The chairman of a company is not the company.
      named(shortened(tag, titles, 'start')).find(({ type }) => type === 'person')
    if (core) sure.push([tag, core])
    const short = [initialsOf(tag), surnameOf(tag), withoutAccents(tag.parts.join(''))]
      .map((identity) => byIdentity.get(identity))
      .find((each) => each && each !== tag && standsFor(each, tag))
    if (short && !core) longForms.set(short, [...(longForms.get(short) ?? []), tag])
  }
  const unique = [...longForms].filter(([, long]) => long.length === 1)
  return [...sure, ...unique.map(([short, [long]]) => [long!, short])]
}

function identitiesIn(list: string, language: string): Set<string> {
  return new Set(list.split(',').map((words) => tagIdentity(words, language)))
}

/** The identities that are left when one of `words` is taken off. */
function shortened({ parts }: HouseTag, words: Set<string>, end: 'start' | 'either'): string[] {
  const cuts = Array.from(
    { length: Math.min(LONGEST_DESIGNATOR, parts.length - 1) },
    (_, i) => i + 1,
  )
  const join = (from: number, to?: number): string => parts.slice(from, to).join('')
  return cuts.flatMap((cut) => [
    ...(words.has(join(0, cut)) ? [join(cut)] : []),
    ...(end === 'either' && words.has(join(-cut)) ? [join(0, -cut)] : []),
  ])
}

/** A capital at the start alone may be the house's style. */
function isName({ spelling, type }: HouseTag): boolean {
  return type !== 'topic' || /.\p{Lu}/u.test(spelling)
}

function initialsOf({ spelling }: HouseTag): string {
  const initials = spelling.match(/(?<=^|\s)\p{Lu}/gu) ?? []
  return initials.length < FEWEST_INITIALS ? '' : identityUnder(String, initials.join(''))
}

function surnameOf({ type, parts }: HouseTag): string {
  return type === 'person' ? parts.at(-1)! : ''
}

function standsFor(short: HouseTag, long: HouseTag): boolean {
  const identity = short.parts.join('')
  if (identity === initialsOf(long)) return short.spelling === short.spelling.toUpperCase()
  if (identity === surnameOf(long)) return short.type === 'person'
  // One word without its accents is often another word.
  return long.parts.length > 1
}
