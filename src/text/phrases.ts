// When two phrases are the same tag, and where a tag stands in an article.

import { FIELDS, type Article, type Field, type Span } from './article.ts'
import { singular } from './plural.ts'
import { tokenize, type Token } from './tokens.ts'

export interface PlacedToken extends Token {
  field: Field
}

/** Tokens `from` up to but not including `to`. */
export interface Range {
  from: number
  to: number
}

/** Punctuation that a phrase may hold or leave out and stay the same tag: TP. HCM, Vũ "Nhôm". */
const IGNORABLE = new Set(['"', "'", '.', '·', '-', "'s"])
const QUOTE = /^["']$/
const INITIALS = /^(?:\p{Lu}\.)+\p{Lu}$/u

/** Takes the inflection off a key. Tags of no stated language lose an English plural. */
export type Stem = (key: string) => string

/** One token's share of a phrase's identity; empty for punctuation that makes no difference. */
export function identityPart(key: string, stem: Stem = singular): string {
  return key.length <= 2 && IGNORABLE.has(key) ? '' : stem(key)
}

/** Equal for phrases that are one tag: TP.HCM, TP HCM and TPHCM; ô tô and ôtô; tariff and tariffs. */
export function identityOfKeys(keys: readonly string[], stem?: Stem): string {
  return keys.map((key) => identityPart(key, stem)).join('')
}

export function phraseIdentity(phrase: string): string {
  return identityUnder(singular, phrase)
}

export function identityUnder(stem: Stem, phrase: string): string {
  const keys = tokenize(phrase).map(({ key }) => key)
  return identityOfKeys(keys, stem)
}

export function tokenizeArticle(article: Article): PlacedToken[] {
  return FIELDS.flatMap((field) =>
    tokenize(article[field] ?? '').map((token) => ({ ...token, field })),
  )
}

/** Indexes the tokens once; the result finds each occurrence of an identity, in reading order. */
export function phraseFinder(
  tokens: readonly PlacedToken[],
  parts: readonly string[] = tokens.map(({ key }) => identityPart(key)),
): (identity: string) => Range[] {
  const starts = new Map<string, number[]>()
  parts.forEach((part, i) => {
    const places = starts.get(part)
    if (places) places.push(i)
    else if (part) starts.set(part, [i])
  })
  // Trying every prefix of an identity would take quadratic time for one endless word.
  const lengths = [...new Set(Array.from(starts.keys(), (part) => part.length))]

  function matchAt(identity: string, from: number): Range | undefined {
    let matched = 0
    for (let i = from; tokens[i]?.field === tokens[from]!.field; i++) {
      if (!identity.startsWith(parts[i]!, matched) || endsSentence(tokens, i)) return undefined
      matched += parts[i]!.length
      if (matched === identity.length) return withClosingMark(tokens, { from, to: i + 1 })
    }
    return undefined
  }

  return (identity) => {
    let openings: number[] = []
    for (const length of lengths) {
      const places = length <= identity.length && starts.get(identity.slice(0, length))
      if (!places) continue
      openings = openings.length > 0 ? openings.concat(places).sort((a, b) => a - b) : places
    }
    const ranges: Range[] = []
    for (const from of openings) {
      const range = from >= (ranges.at(-1)?.to ?? 0) && matchAt(identity, from)
      if (range) ranges.push(range)
    }
    return ranges
  }
}

/** In reading order. Of two that overlap, the earlier or else the longer stays. */
export function joinRanges(some: readonly Range[], others: readonly Range[]): Range[] {
  const joined: Range[] = []
  for (const range of [...some, ...others].sort((a, b) => a.from - b.from || b.to - a.to))
    if (range.from >= (joined.at(-1)?.to ?? 0)) joined.push(range)
  return joined
}

export function spanOf(tokens: readonly PlacedToken[], { from, to }: Range): Span {
  const { field, start } = tokens[from]!
  return { field, start, end: tokens[to - 1]!.end }
}

/** The writer's own spelling of a span, on one line and without invisible characters. */
export function textOf(article: Article, { field, start, end }: Span): string {
  return (article[field] ?? '')
    .slice(start, end)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
}

/** A full stop is part of a name only after an initial or a short form: J. Smith, TP. HCM. */
function endsSentence(tokens: readonly Token[], i: number): boolean {
  if (tokens[i]!.key !== '.') return false
  const { key, shape } = tokens[i - 1]!
  return (
    shape === 'lower' ||
    shape === 'number' ||
    !/^(?:.|[^aeiouy\P{ASCII}]{2,3}|US|UN|uk)$/u.test(key)
  )
}

/** Takes in the closing quotation mark of Vũ "Nhôm", or the last full stop of U.N. */
function withClosingMark(tokens: readonly PlacedToken[], { from, to }: Range): Range {
  const [last, next] = [tokens[to - 1]!, tokens[to]]
  if (next?.start !== last.end || next.field !== last.field) return { from, to }
  const closes =
    next.key === '.'
      ? INITIALS.test(last.text)
      : QUOTE.test(next.key) &&
        tokens.slice(from, to).filter(({ key }) => QUOTE.test(key)).length % 2 === 1
  return { from, to: closes ? to + 1 : to }
}
