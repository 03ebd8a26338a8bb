// A sentence with its tokens hashed and looked up, ready for the features to be read off.

import type { Shape, Token } from '../text/tokens.ts'
import { hashRuns, hashTokens } from './hash.ts'
import { lookUp, type Facts } from './lexicon.ts'
import type { Table } from './table.ts'

export interface Sentence {
  tokens: readonly Token[]
  hashes: number[]
  shapes: Shape[]
  /** Whether `shapes` are guesses, because the writer's capitals say nothing. */
  recased: boolean
  ofToken: Facts
  /** About each token taken together with the next. */
  ofPair: Facts
}

export function readSentence(lexicon: Table, tokens: readonly Token[]): Sentence {
  const hashes = hashTokens(tokens)
  return {
    tokens,
    hashes,
    shapes: tokens.map(({ shape }) => shape),
    recased: false,
    ofToken: lookUp(lexicon, hashes),
    ofPair: lookUp(lexicon, hashRuns(hashes, 2)),
  }
}
