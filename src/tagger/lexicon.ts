// What the tagger knows about a token or a run of tokens, whatever sentence it stands in.

import { addRow, type Table } from './table.ts'

/** Each fact is a small number, 0 where nothing is known. */
export const FACTS = [
  /** 1 if the dictionary has it. */
  'listed',
  /** How often it is one word in the labelled text: 1 (seldom) to 4 (always). */
  'wordRate',
  /** Its commonest and second commonest parts of speech in the labelled text, from 1. */
  'usualPos',
  'otherPos',
  /** How two tokens stick together in plain text: 1 (loosely) upwards. */
  'cohesion',
  /** How plain text writes it within a sentence: see `CAPITALS`. */
  'capitals',
  /** Words that stand in like contexts share a cluster, and a group within it. */
  'cluster',
  'group',
  /** The kind of name that it mostly is in plain text, and how surely. */
  'nameKind',
] as const
export type Fact = (typeof FACTS)[number]
export type Facts = Record<Fact, number[]>

export function lookUp(lexicon: Table, hashes: readonly number[]): Facts {
  const facts: Facts = {
    listed: [],
    wordRate: [],
    usualPos: [],
    otherPos: [],
    cohesion: [],
    capitals: [],
    cluster: [],
    group: [],
    nameKind: [],
  }
  const columns = FACTS.map((fact) => facts[fact])
  const row = new Int32Array(FACTS.length)
  for (const hash of hashes) {
    addRow(lexicon, hash, row, 0)
    for (let fact = 0; fact < row.length; fact++) {
      columns[fact]!.push(row[fact]!)
      row[fact] = 0
    }
  }
  return facts
}
