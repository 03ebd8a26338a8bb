// What each of the three chains sees of a sentence.

import { SHAPES } from '../text/tokens.ts'
import { isCapital } from './casing.ts'
import type { Features } from './chain.ts'
import { hashRun, hashRuns, hashText, mix, spelling } from './hash.ts'
import { CAPITALS, lookUp, type Facts } from './lexicon.ts'
import { matchNames } from './names.ts'
import type { Sentence } from './sentence.ts'
import type { Table } from './table.ts'
import { featureHasher, type Columns } from './templates.ts'

/** A token's label says whether it continues a word, so `pair-1` is the pair that it would join. */
const hashBoundaries = featureHasher([
  'token+1',
  'token-1 token',
  'token token+1',
  'token pair-1',
  'token-1 pair-1',
  'shape-2 shape-1 shape shape+1 recased',
  'token-1 shape-1 shape',
  'token shape-1 shape',
  'listed-1 listed shape-1 shape',
  'name-1 name',
  'pair-2 pair-1',
  'pair-1 pair',
  'pair-1 shape-1 shape',
  'usualPos-1 usualPos pair-1',
  'triple-2 pair-1',
  'triple-1 pair-1',
  'triple triple-3',
  'quad-1 quad-2 quad-3',
  'cohesion-1 pair-1',
  'cohesion-2 cohesion-1',
  'cohesion-1 cohesion',
])

const WORD_TEMPLATES = [
  'word',
  'word-1 word',
  'word word+1',
  'first',
  'last',
  'shape size listed',
  'shape-1 shape shape+1',
  'shape capitals recased',
  'suffix3',
  'cluster',
  'group',
]
const hashPos = featureHasher([
  ...WORD_TEMPLATES,
  'word-1',
  'word+1',
  'word-2',
  'word+2',
  'prefix',
  'suffix1 shape',
  'suffix2',
  'usualPos shape',
  'usualPos otherPos',
  'usualPos+1 otherPos+1',
  'word usualPos+1',
  'word usualPos-1',
  'usualPos-1 usualPos usualPos+1',
  'usualPos otherPos cluster+1',
  'usualPos otherPos cluster-1',
  'cluster-1',
  'cluster+1',
])
const hashEntities = featureHasher([
  ...WORD_TEMPLATES,
  'pos shape',
  'pos-1 pos',
  'pos pos+1',
  'word-1 shape',
  'word+1 shape',
  'word-2 shape',
  'word+2 shape',
  'word shape+1',
  'first size shape',
  'cluster-1 shape',
  'cluster+1 shape',
  'group-1 shape',
  'group shape+1',
  'cluster-1 cluster',
  'name',
  'name shape listed',
  'name-1 name',
  'name name+1',
  'word name+1',
  'word-1 name',
  'name-2 word-1 shape',
  'name+2 word+1 shape',
])

export function boundaryFeatures(lexicon: Table, sentence: Sentence): Features {
  const { hashes, shapes, recased, ofToken, ofPair } = sentence
  return hashBoundaries(
    {
      token: hashes,
      shape: shapes.map((shape, i) => (i === 0 ? SHAPES.length : 0) + SHAPES.indexOf(shape)),
      recased: hashes.map(() => Number(recased)),
      listed: ofToken('listed'),
      usualPos: ofToken('usualPos'),
      name: matchNames(lexicon, sentence),
      pair: wordhood(ofPair),
      cohesion: ofPair('cohesion'),
      triple: wordhood(lookUp(lexicon, hashRuns(hashes, 3))),
      quad: wordhood(lookUp(lexicon, hashRuns(hashes, 4))),
    },
    hashes.length,
  )
}

/** What the dictionary and the labelled text say about a run being one word. */
function wordhood(facts: Facts): number[] {
  return joined(facts('listed'), facts('wordRate'))
}

function joined(left: readonly number[], right: readonly number[]): number[] {
  return left.map((value, i) => mix(value, right[i]!))
}

export interface Words {
  length: number
  columns: Columns<string>
}

/** Describes the words that start at the given tokens. */
export function readWords(lexicon: Table, sentence: Sentence, starts: readonly number[]): Words {
  const { tokens, hashes, shapes, recased, ofToken } = sentence
  const lasts = starts.map((_, i) => (starts[i + 1] ?? tokens.length) - 1)
  const word = starts.map((start, i) => hashRun(hashes, start, lasts[i]! + 1))
  const ofWord = lookUp(lexicon, word)
  const capitals = ofWord('capitals')
  const isName = starts.map(
    (start, i) => isCapital(shapes[start]!) && (start > 0 || capitals[i]! >= CAPITALS.mostly),
  )
  const byCase = (name: number[], common: number[]): number[] =>
    isName.map((named, i) => (named && name[i]) || common[i]!)
  const cluster = byCase(ofWord('nameCluster'), ofWord('cluster'))
  const names = matchNames(lexicon, sentence)
  const listed = ofToken('listed')
  const texts = lasts.map((last) => spelling(tokens[last]!))
  const suffix = (size: number): number[] => texts.map((text) => hashText(text, text.length - size))
  const columns = {
    word,
    first: starts.map((start) => hashes[start]!),
    last: lasts.map((last) => hashes[last]!),
    size: starts.map((start, i) => Math.min(lasts[i]! - start, 3)),
    shape: starts.map((start, i) =>
      mix(
        SHAPES.indexOf(shapes[start]!) + (i === 0 ? SHAPES.length : 0),
        SHAPES.indexOf(shapes[lasts[i]!]!),
      ),
    ),
    recased: starts.map(() => Number(recased)),
    listed: starts.map((start) => listed[start]!),
    prefix: texts.map((text) => hashText(text, 0, 3)),
    suffix1: suffix(1),
    suffix2: suffix(2),
    suffix3: suffix(3),
    usualPos: ofWord('usualPos'),
    otherPos: ofWord('otherPos'),
    capitals,
    cluster,
    group: joined(cluster, byCase(ofWord('nameGroup'), ofWord('group'))),
    name: starts.map((start) => names[start]!),
  }
  return { length: starts.length, columns }
}

export function posFeatures({ columns, length }: Words): Features {
  return hashPos(columns, length)
}

export function entityFeatures({ columns, length }: Words, pos: readonly number[]): Features {
  return hashEntities({ ...columns, pos }, length)
}
