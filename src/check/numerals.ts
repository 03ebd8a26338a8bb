// A language's wording of figures, as tables to look pieces of text up in.

import { entriesOf, SYMBOLS } from '../languages/wording.ts'
import type { UnitKind, UnitList, Wording } from '../languages/wording.ts'
import { fold } from '../text/fold.ts'

export interface Unit {
  kind: UnitKind
  size: number
}

export type Hedge = keyof Wording['hedges']

/** Keys are folded, with spaces between their pieces. */
export interface Numerals extends Pick<Wording, 'decimalMark' | 'numeralPos' | 'andAHalf'> {
  numbers: Map<string, number>
  scales: Map<string, number>
  implied: Map<string, number>
  links: Set<string>
  doubtful: Set<string>
  ranges: Set<string>
  unitsBefore: Map<string, Unit>
  unitsAfter: Map<string, Unit>
  hedges: Map<string, Hedge>
}

const known = new WeakMap<Wording, Numerals>()

export function numeralsOf(wording: Wording): Numerals {
  if (!known.has(wording)) known.set(wording, tabulate(wording))
  return known.get(wording)!
}

function tabulate(wording: Wording): Numerals {
  const hedges = Object.entries(wording.hedges).flatMap(([hedge, list]) =>
    keysOf(list).map((key) => [key, hedge as Hedge] as const),
  )
  return {
    ...wording,
    numbers: valuesOf(wording.numbers),
    scales: valuesOf(wording.scales),
    implied: valuesOf(wording.implied),
    links: new Set(keysOf(wording.links)),
    doubtful: new Set(keysOf(wording.doubtful)),
    ranges: new Set(keysOf(wording.ranges)),
    unitsBefore: unitsOf([...SYMBOLS.unitsBefore, ...wording.unitsBefore]),
    unitsAfter: unitsOf([...SYMBOLS.unitsAfter, ...wording.unitsAfter]),
    hedges: new Map(hedges),
  }
}

function keysOf(list: string): string[] {
  return entriesOf(list).map(fold)
}

function valuesOf(list: string): Map<string, number> {
  return new Map(
    keysOf(list).flatMap((entry) => {
      const [value, ...words] = entry.split(' ')
      return words.map((word) => [word, Number(value)] as const)
    }),
  )
}

function unitsOf(list: UnitList): Map<string, Unit> {
  return new Map(
    list.flatMap(([kind, size, spellings]) =>
      keysOf(spellings).map((key) => [key, { kind, size }] as const),
    ),
  )
}
