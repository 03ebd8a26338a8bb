// What each of the three chains sees of a sentence.

import { SHAPES, type Token } from '../text/tokens.ts'
import type { Features } from './chain.ts'
import { hashRun, hashText, hashTokens, mix, spelling } from './hash.ts'
import { lookUp, type Facts } from './lexicon.ts'
import type { Table } from './table.ts'
import { featureHasher, type Columns } from './templates.ts'

export interface Sentence {
  tokens: readonly Token[]
  hashes: number[]
  shapes: number[]
  facts: Facts
}

export type Words = Columns<string> & { word: number[] }

export function readSentence(lexicon: Table, tokens: readonly Token[]): Sentence {
  const hashes = hashTokens(tokens)
  const shapes = tokens.map(({ shape }) => SHAPES.indexOf(shape))
  return { tokens, hashes, shapes, facts: lookUp(lexicon, hashes) }
}

const hashBoundaries = featureHasher([
  '',
  'token',
  'token-1',
  'token+1',
  'token-2',
  'token-1 token',
  'token token+1',
  'token-2 token-1',
  'shape-1 shape',
  'shape-2 shape-1 shape shape+1',
  'token-1 shape-1 shape',
  'token shape-1 shape',
  'pair-1',
  'pair',
  'pair-2',
  'pair-2 pair-1',
  'pair-1 pair',
  'pair-1 shape-1 shape',
  'triple-2 pair-1',
  'triple-1 pair-1',
  'triple',
  'triple-3',
  'quad-1 quad-2 quad-3',
  'token pair-1',
  'token-1 pair-1',
  'native-1 native shape-1 shape',
  'usualPos-1 usualPos pair-1',
])

export function boundaryFeatures(lexicon: Table, { hashes, shapes, facts }: Sentence): Features {
  const wordhood = (size: number): number[] => {
    const runs = hashes.map((_, i) =>
      i + size <= hashes.length ? hashRun(hashes, i, i + size) : 0,
    )
    const { listed, wordRate } = lookUp(lexicon, runs)
    return listed.map((value, i) => value + 2 * wordRate[i]!)
  }
  return hashBoundaries(
    {
      token: hashes,
      shape: shapes,
      native: facts.listed,
      usualPos: facts.usualPos,
      pair: wordhood(2),
      triple: wordhood(3),
      quad: wordhood(4),
    },
    hashes.length,
  )
}

export function readWords(
  lexicon: Table,
  { tokens, hashes, shapes, facts }: Sentence,
  starts: readonly number[],
): Words {
  const ends = starts.map((_, i) => starts[i + 1] ?? tokens.length)
  const word = starts.map((start, i) => hashRun(hashes, start, ends[i]!))
  const texts = ends.map((end) => spelling(tokens[end - 1]!))
  const suffix = (size: number): number[] => texts.map((text) => hashText(text, text.length - size))
  return {
    ...lookUp(lexicon, word),
    word,
    first: starts.map((start) => hashes[start]!),
    last: ends.map((end) => hashes[end - 1]!),
    size: starts.map((start, i) => Math.min(ends[i]! - start, 4)),
    shape: starts.map((start, i) =>
      mix(shapes[start]! + (i === 0 ? 16 : 0), shapes[ends[i]! - 1]!),
    ),
    native: starts.map((start) => facts.listed[start]!),
    prefix: texts.map((text) => hashText(text, 0, 3)),
    ending: suffix(2),
    suffix: suffix(3),
  }
}

const SHARED = [
  '',
  'word',
  'word-1',
  'word+1',
  'word-2',
  'word+2',
  'word-1 word',
  'word word+1',
  'first',
  'last',
  'shape size native',
  'shape-1 shape shape+1',
  'word shape',
  'prefix',
  'ending',
  'suffix',
  'usualPos shape',
  'usualPos otherPos',
]
const hashPos = featureHasher([
  ...SHARED,
  'usualPos+1 otherPos+1',
  'word usualPos+1',
  'word usualPos-1',
  'usualPos-1 usualPos usualPos+1',
  'usualPos+1 usualPos+2',
])
const hashEntities = featureHasher([
  ...SHARED,
  'pos',
  'pos-1 pos',
  'pos pos+1',
  'word-1 shape',
  'word+1 shape',
  'word shape+1',
  'first size shape',
  'word-2 word-1 shape',
])

export function posFeatures(words: Words): Features {
  return hashPos(words, words.word.length)
}

export function entityFeatures(words: Words, pos: readonly number[]): Features {
  return hashEntities({ ...words, pos }, pos.length)
}
