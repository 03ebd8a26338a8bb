// A phrase on its way to the list.

import { identityPart, type Range } from '../text/phrases.ts'
import type { KeyphraseType } from '../text/standard.ts'
import { isNominal, type Story } from './story.ts'

/** Where a phrase came from. Several sources may offer the same one. */
export type Origin = 'generator' | 'article' | 'known-tag' | 'similar-articles'

export interface Candidate {
  identity: string
  keys: string[]
  /** The identity, token by token. */
  parts: string[]
  /** Its occurrences; none for an absent phrase. */
  ranges: Range[]
  sources: Origin[]
}

export interface Scored extends Candidate {
  score: number
}

/** That an editor keeps a phrase, and that it is a core tag. */
export interface Chances {
  score: number
  core: number
}

/** A present phrase as the ranker first scored it, before names were merged and variants dropped. */
export interface Pooled extends Chances {
  /** Its first mention. */
  range: Range
}

/** As the editor will see it. */
export interface Named extends Scored {
  text: string
  type: KeyphraseType
  /** From `auto`: the chance that it is a core tag. */
  core?: number
}

/** Where a phrase stands in the story proper, uncut. Undefined if it stands only elsewhere. */
function locate(story: Story, identity: string): Range[] | undefined {
  const { tokens, asides, joins } = story
  // Identity ignores spaces, but USA is not the end of one sentence and the start of the next.
  const found = story
    .find(identity)
    .filter(({ from, to }) => tokens[from]!.sentence === tokens[to - 1]!.sentence)
  const ranges = found.filter(({ from, to }) => !asides[from] && !joins[from] && !joins[to])
  if (found.length > 0 && ranges.length === 0) return undefined
  return ownsPossessive(story, ranges)
    ? ranges.map(({ from, to }) => ({ from, to: to + 1 }))
    : ranges
}

/** Macy's never stands without its 's, and does stand with nothing after it to own. */
function ownsPossessive(story: Story, ranges: Range[]): boolean {
  const { tokens, reader } = story
  const ownsNothing = ({ to }: Range): boolean => {
    const next = tokens[to + 1]
    if (!next || /^[.,;:]$/.test(next.key)) return true
    if (isNominal(story, to + 1) || next.shape !== 'lower') return false
    const wordClass = reader.language.wordClasses.get(next.pos)
    return !/(?:ing|ed|en|est|er)$/.test(next.key) && wordClass !== 'adverb'
  }
  return (
    ranges.every(({ to }) => tokens[to]?.key === "'s" && tokens[to - 1]!.shape !== 'lower') &&
    ranges.some(ownsNothing)
  )
}

const LONGEST_WORD = 60
const LINK = /^(?:https?:|www\.)|@/
/** Punctuation that a tag may hold between its words. */
const INNER_PUNCTUATION = /^(?:[-&"'./:+,·]|'s)$/

/**
 * A tag starts and ends on a word, has a letter or is a year or a date, and holds no link.
 * It may close with a gloss in brackets: AI (artificial intelligence).
 */
export function isWellFormed(keys: readonly string[]): boolean {
  const bracket = keys.indexOf('(')
  if (bracket > 0 && keys.at(-1) === ')') {
    return isWellFormed(keys.slice(0, bracket)) && isWellFormed(keys.slice(bracket + 1, -1))
  }
  const last = keys.length - (keys.at(-1) === "'s" ? 2 : 1)
  return (
    last >= 0 &&
    keys.every((key, i) => isWord(key) || (i > 0 && i !== last && INNER_PUNCTUATION.test(key))) &&
    keys.some((key) => /\p{L}|^\d+\/\d+$|^(?:19|20)\d\d$/u.test(key))
  )
}

function isWord(key: string): boolean {
  return /^\.?[\p{L}\p{N}]/u.test(key) && key.length <= LONGEST_WORD && !LINK.test(key)
}

/** Sheds the closing quotation mark of a phrase such as Vũ "Nhôm", which `find` puts back. */
export function withoutClosingQuote(keys: string[]): string[] {
  return /^["']$/.test(keys.at(-1) ?? '') ? keys.slice(0, -1) : keys
}

/** Whether `inner` is a shorter run of `outer`'s tokens. */
export function contains(outer: Candidate, inner: Candidate): boolean {
  if (outer.identity.length <= inner.identity.length || !outer.identity.includes(inner.identity))
    return false
  return outer.parts.some((_, from) => {
    let run = ''
    return outer.parts.slice(from).some((part) => (run += part) === inner.identity)
  })
}

/** The identities that `contains` finds in it. */
export function shorterRuns({ parts }: Candidate): Set<string> {
  const runs = new Set<string>()
  for (let from = 0; from < parts.length; from++) {
    const end = from === 0 ? parts.length - 1 : parts.length
    for (let at = from, run = ''; at < end; at++) runs.add((run += parts[at]))
  }
  return runs
}

export function keyed(story: Story, given: string[]): Omit<Candidate, 'ranges' | 'sources'> {
  const keys = withoutClosingQuote(given)
  const { stem } = story.reader.language
  const parts = keys.map((key) => identityPart(key, stem)).filter((part) => part !== '')
  return { identity: parts.join(''), keys, parts }
}

/** Undefined for a phrase that could be no tag of this story. */
export function toCandidate(story: Story, given: string[], source: Origin): Candidate | undefined {
  const { identity, keys, parts } = keyed(story, given)
  const ranges = isWellFormed(keys) ? locate(story, identity) : undefined
  return ranges && { identity, keys, parts, ranges, sources: [source] }
}

export function isPresent({ ranges }: { ranges: unknown[] }): boolean {
  return ranges.length > 0
}

export function bestFirst<Phrase extends { score: number }>(phrases: readonly Phrase[]): Phrase[] {
  return phrases.toSorted((a, b) => b.score - a.score)
}
