// The figures of a sentence, each with its unit and any word that makes it approximate.

import type { TaggedToken } from '../tagger/labels.ts'
import type { Range } from '../text/phrases.ts'
import { isDigits, piecesOf, readAmount, type Amount, type Piece } from './amounts.ts'
import { numeralsOf, type Hedge, type Numerals, type Unit } from './numerals.ts'
import type { Pairing } from './pairing.ts'

/** One way to read a figure. */
export interface Quantity extends Pick<Amount, 'value' | 'step'> {
  unit?: Unit
  hedge?: Hedge
  /** It has no unit, and a word follows: 5 dead. */
  counts: boolean
  isYear?: boolean
}

export interface Figure extends Range {
  /** Of its digits, or else of its words. */
  start: number
  end: number
  readings: Quantity[]
  /** The words around it that tell what it is a figure of, each marked with its side. */
  neighbours: string[]
  /** The next few words of its clause, as the pieces that they start with. */
  subjects: string[]
  /** False for what only may be a figure: one, third, millions, the 23 of U23. */
  isStated: boolean
}

/** In pieces. */
const LONGEST_PHRASE = 4
const DATE: Unit = { kind: 'date', size: 1 }

export function readFigures(pairing: Pairing, sentence: Range): Figure[] {
  const { tokens } = pairing.story
  const numerals = numeralsOf(pairing.wording)
  const pieces = tokens
    .slice(sentence.from, sentence.to)
    .flatMap((token, i) => piecesOf(token, sentence.from + i))
  const figures: Figure[] = []
  for (let from = 0; from < pieces.length; from++) {
    const first = pieces[from]!
    const amount = readAmount(pieces, from, numerals, false)
    const implied = numerals.implied.get(first.key)
    if (!amount && implied === undefined) continue
    const to = amount?.to ?? from + 1
    const isPlainDigits = isDigits(first) && !pieces.slice(from + 1, to).some(isDigits)
    const last = isPlainDigits ? first : pieces[to - 1]!
    const readings: Quantity[] = amount
      ? [false, true].flatMap((other) => quantitiesAt(pieces, from, numerals, other))
      : [{ value: implied!, step: 1, counts: false }]
    figures.push({
      from: first.at,
      to: pieces[to - 1]!.at + 1,
      start: first.start,
      end: last.end,
      readings,
      neighbours: neighboursOf(pairing, pieces[from - 1], pieces[to], readings[0]!.unit),
      subjects: subjectsOf(pairing, pieces.slice(to, to + LONGEST_PHRASE)),
      isStated: amount !== undefined && isStated(tokens, pieces, from, amount, numerals),
    })
    from = to - 1
  }
  return figures
}

/** What follows at once, unit or word, and a noun just before. */
function neighboursOf(
  { story, contentWords }: Pairing,
  before?: Piece,
  after?: Piece,
  unit?: Unit,
): string[] {
  const isNoun =
    before &&
    story.reader.language.wordClasses.get(before.pos) === 'noun' &&
    contentWords({ from: before.at, to: before.at + 1 }).length > 0
  const word = after && /^\p{L}/u.test(after.key) ? story.identityOf([after.key]) : undefined
  // A unit is the same in any spelling, but that of a date does not tell a day from a month.
  const follows = unit && unit.kind !== 'date' ? `${unit.size} ${unit.kind}` : word
  return [...(isNoun ? [`${before.key} #`] : []), ...(follows ? [`# ${follows}`] : [])]
}

function subjectsOf({ story, contentWords }: Pairing, following: readonly Piece[]): string[] {
  const end = following.findIndex(({ key }) => !/^[\p{L}-]/u.test(key))
  return following
    .slice(0, end < 0 ? undefined : end)
    .filter(({ at }) => story.tokens[at]!.startsWord)
    .filter(({ at }) => contentWords({ from: at, to: at + 1 }).length > 0)
    .map(({ key }) => story.identityOf([key]))
}

function isStated(
  tokens: readonly TaggedToken[],
  pieces: readonly Piece[],
  from: number,
  { value, to }: Amount,
  { numbers, numeralPos, unitsBefore }: Numerals,
): boolean {
  const first = pieces[from]!
  const token = tokens[first.at]!
  if (isDigits(first)) return !/^\p{L}/u.test(token.key) || unitsBefore.has(pieces[from - 1]!.key)
  const hasNumber = pieces.slice(from, to).some(({ key }) => numbers.has(key))
  return value > 1 && hasNumber && token.pos === numeralPos && token.startsWord
}

function quantitiesAt(
  pieces: readonly Piece[],
  from: number,
  numerals: Numerals,
  other: boolean,
): Quantity[] {
  const amount = readAmount(pieces, from, numerals, other)
  if (!amount) return []
  const own = quantityOf(pieces, from, amount, numerals)
  // The first end of a range may borrow from the second: 40 to 150 million dollars.
  const opensRange = !own.unit && numerals.ranges.has(pieces[amount.to]?.key ?? '')
  const end = opensRange && readAmount(pieces, amount.to + 1, numerals, other)
  if (!end) return [own]
  const bare = readAmount([pieces[amount.to + 1]!], 0, numerals, other)
  const scale = amount.to === from + 1 && bare?.value ? end.value / bare.value : 1
  const { unit } = quantityOf(pieces, amount.to + 1, end, numerals)
  const borrowed = { ...own, value: own.value * scale, step: own.step * scale, unit }
  return [borrowed, own].map((quantity) => ({ ...quantity, counts: false }))
}

function quantityOf(
  pieces: readonly Piece[],
  from: number,
  { value, step, to }: Amount,
  { unitsBefore, unitsAfter, hedges, links }: Numerals,
): Quantity {
  const keyAt = (i: number): string => pieces[i]?.key ?? ''
  const before = phraseBeside(pieces, from, -1, unitsBefore)
  const skipped = links.has(keyAt(to)) || hedges.has(keyAt(to))
  const after = phraseBeside(pieces, skipped ? to + 1 : to, 1, unitsAfter)
  const hedge =
    phraseBeside(pieces, from - (before?.length ?? 0), -1, hedges)?.meaning ??
    pieces
      .slice(from + 1, to + 1)
      .map(({ key }) => (key.length === 1 ? hedges.get(key) : undefined))
      .find(Boolean)
  const isYear = to === from + 1 && /^(?:1[89]|20)\d\d$/.test(keyAt(from))
  const isRough = hedge !== undefined && value % 100 === 0
  if (isYear && !isRough && (after?.meaning.kind ?? 'time') === 'time')
    return { value, step, counts: false, isYear }
  const inDate = [-1, 1].some(
    (side) => keyAt(from + side) === '/' && isDigits(pieces[from + 2 * side]),
  )
  const unit = inDate ? DATE : (after ?? before)?.meaning
  const counts = !unit && pieces[to]?.at !== pieces[to - 1]!.at && /^\p{L}/u.test(keyAt(to))
  return { value, step, unit, hedge, counts }
}

/** The longest phrase of the table that starts at `at` or, looking back, ends just before it. */
function phraseBeside<Meaning>(
  pieces: readonly Piece[],
  at: number,
  side: 1 | -1,
  table: ReadonlyMap<string, Meaning>,
): { meaning: Meaning; length: number } | undefined {
  for (let length = Math.min(LONGEST_PHRASE, side > 0 ? Infinity : at); length > 0; length--) {
    const some = side > 0 ? pieces.slice(at, at + length) : pieces.slice(at - length, at)
    const meaning = table.get(some.map(({ key }) => key).join(' '))
    if (meaning) return { meaning, length }
  }
  return undefined
}
