// What the tagger knows about a token or a run of tokens, whatever sentence it stands in.

import { cellOf, findRow, type Table } from './table.ts'

/** Each fact is a small number, 0 where nothing is known. */
export const FACTS = [
  // 1 if the dictionary has it.
  'listed',
  // How often it is one word in the labelled text, from 1 (seldom) up.
  'wordRate',
  // Its commonest and second commonest parts of speech there, from 1.
  'usualPos',
  'otherPos',
  // How tightly two tokens stick together in plain text, from 1 up.
  'cohesion',
  // How often plain text capitalises it within a sentence: see `CAPITALS`.
  'capitals',
  // The kind of name that it is when capitalised, and whether that is sure.
  'nameKind',
  // Words that stand in like contexts share a cluster, and a group within it.
  'cluster',
  'group',
  // The same for the capitalised word: Bush is not bush.
  'nameCluster',
  'nameGroup',
] as const
export type Fact = (typeof FACTS)[number]

export const CAPITALS = { never: 1, sometimes: 2, mostly: 3, always: 4, acronym: 5 } as const

/** Looks the hashes up once; the result gives one fact for each of them, not to be changed. */
export type Facts = (fact: Fact) => number[]

export function lookUp(lexicon: Table, hashes: readonly number[]): Facts {
  const rows = hashes.map((hash) => findRow(lexicon, hash))
  const columns: (number[] | undefined)[] = FACTS.map(() => undefined)
  return (fact) => {
    const column = FACTS.indexOf(fact)
    return (columns[column] ??= rows.map((row) => cellOf(lexicon, row, column)))
  }
}
