// How a language writes figures and shortens names, for the headline check. Each folder's
// wording.ts holds one. Lists have commas between entries, and spaces between the words of one.

export type UnitKind =
  | 'percent'
  | 'length'
  | 'area'
  | 'mass'
  | 'time'
  | 'age'
  | 'date'
  | 'dollar'
  | 'euro'
  | 'pound'
  | 'money'

/** What it measures, its size beside the others of that kind, and its spellings. */
export type UnitList = [kind: UnitKind, size: number, spellings: string][]

export interface Wording {
  decimalMark: '.' | ','
  /** Each entry is a value and then its words. Words that add up: twenty five. */
  numbers: string
  /** Words that multiply: two hundred. */
  scales: string
  /** Words that can bear out a figure, but are not checked as one: third, twice. */
  implied: string
  /** Words within a number that add nothing to it. */
  links: string
  /** Adds half of the scale before it. */
  andAHalf?: string
  /** Number words that are everyday words too. They count only with `numeralPos`. */
  doubtful: string
  numeralPos: string
  unitsBefore: UnitList
  unitsAfter: UnitList
  /** Words beside a figure which say that the true one is larger, smaller, or either. */
  hedges: Record<'over' | 'under' | 'about', string>
  /** What stands between the ends of a range. */
  ranges: string
  /** Each entry is the forms of one name, with `=` between. */
  aliases: string
  /** Each entry is a place, `>`, and places within it, with `/` between. */
  within: string
  /** Written or tagged as names, but naming nothing that a story has to repeat. */
  notNames: string
  /** What a name gains or loses as an adjective. */
  nameEnding?: RegExp
  /** What marks a word as an everyday one, where every word has a capital. */
  everydayEnding?: RegExp
}

/** Signs and symbols, which are the same in every language. */
export const SYMBOLS: Pick<Wording, 'unitsBefore' | 'unitsAfter'> = {
  unitsBefore: [
    ['dollar', 1, '$, usd'],
    ['euro', 1, '€, eur'],
    ['pound', 1, '£, gbp'],
    ['money', 1, '₹, ¥, rs, rs ., inr, vnd, rmb'],
  ],
  unitsAfter: [
    ['percent', 1, '%'],
    ['length', 0.001, 'mm'],
    ['length', 0.01, 'cm'],
    ['length', 1, 'm'],
    ['length', 1000, 'km'],
    ['area', 1, 'm 2'],
    ['area', 1e4, 'ha'],
    ['area', 1e6, 'km 2'],
    ['mass', 0.001, 'g'],
    ['mass', 1, 'kg'],
    ['dollar', 1, '$, usd'],
    ['euro', 1, '€, eur, euro'],
  ],
}

/** For a language that has no folder. */
export const DIGITS_ONLY: Wording = {
  decimalMark: ',',
  numbers: '',
  scales: '',
  implied: '',
  links: '',
  doubtful: '',
  numeralPos: '',
  unitsBefore: [],
  unitsAfter: [],
  hedges: { over: '', under: '', about: '' },
  ranges: '-',
  aliases: '',
  within: '',
  notNames: '',
}

export function entriesOf(list: string): string[] {
  return list.split(/,\s+/).filter((entry) => entry !== '')
}
