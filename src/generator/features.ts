// The part of a token's input that is not an embedding: the paper's POS, entity and position, then
// its case, its place in the word and the article, and how often it recurs.

import { ENTITY_TAGS } from '../tagger/labels.ts'
import { addTo } from '../text/tally.ts'
import { SHAPES } from '../text/tokens.ts'
import { Boundary, type Context } from './context.ts'

/** A stretch of the context that the encoder reads in one pass. */
export interface Window {
  context: Context
  from: number
  to: number
  /** For one of several: where it is taken to start, in an article of what length. */
  nominal?: { from: number; length: number }
}

/** A row starts with one column for each of the language's parts of speech. These follow them. */
const SHAPE = ENTITY_TAGS.length
const SCALARS = SHAPE + SHAPES.length
const BESIDE_POS = SCALARS + 13

export function featureCount(posTags: number): number {
  return posTags + BESIDE_POS
}

/** The columns that hold the paper's own three features, each from the first up to the second. */
export function paperFeatures(count: number): Record<'pos' | 'entity' | 'position', number[]> {
  const posTags = count - BESIDE_POS
  return {
    pos: [0, posTags],
    entity: [posTags, posTags + SHAPE],
    position: [posTags + SCALARS, posTags + SCALARS + 1],
  }
}

/** From here on, a token is simply late in the article. */
const FAR = 512
const OFTEN = 24

/** Writes [to - from, count] into `out`, which must hold zeros. */
export function writeFeatures(
  { context, from, to, nominal = { from, length: context.tokenIds.length } }: Window,
  count: number,
  out: Float32Array,
): void {
  const { titleLength, bodyStart, tokenIds, wordIds, pos, entity, shape, boundary } = context
  const titleWords = new Set(wordIds.subarray(0, titleLength))
  const leadWords = new Set(wordIds.subarray(titleLength, Math.min(bodyStart, FAR)))
  const tokenCounts = recurrence(from, to, (i) => tokenIds[i]!)
  const wordCounts = recurrence(from, to, (i) => wordIds[i]!)
  const pairCounts = recurrence(
    from,
    to,
    (i) => (Math.imul(tokenIds[i]!, 0x9e3779b1) ^ (tokenIds[i + 1] ?? 0)) >> 1,
  )
  for (let i = from; i < to; i++) {
    const row = (i - from) * count
    const rest = row + count - BESIDE_POS
    out[row + pos[i]!] = 1
    out[rest + entity[i]!] = 1
    out[rest + SHAPE + shape[i]!] = 1
    let at = rest + SCALARS
    out[at++] = Math.max(1 - (nominal.from + i - from) / nominal.length, 0)
    out[at++] = 1 - Math.log1p(Math.min(i, FAR)) / Math.log1p(FAR)
    out[at++] = Number(i < titleLength)
    out[at++] = Number(i >= titleLength && i < bodyStart)
    out[at++] = Number(boundary[i] === Boundary.sentence)
    out[at++] = Number(boundary[i] !== Boundary.none)
    out[at++] = Number(boundary[i + 1] !== Boundary.none)
    out[at++] = Number(titleWords.has(wordIds[i]!))
    out[at++] = Number(leadWords.has(wordIds[i]!))
    out[at++] = tokenCounts[i - from]!
    out[at++] = wordCounts[i - from]!
    out[at++] = pairCounts[i - from]!
    out[at] = pairCounts[i - from - 1] ?? 0
  }
}

/** For each place, half the log of how often its key occurs in the window. */
function recurrence(from: number, to: number, keyAt: (i: number) => number): Float32Array {
  const counts = new Map<number, number>()
  for (let i = from; i < to; i++) addTo(counts, keyAt(i))
  return new Float32Array(to - from).map(
    (_, i) => Math.log(Math.min(counts.get(keyAt(from + i))!, OFTEN)) / 2,
  )
}
