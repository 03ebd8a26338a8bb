// What the training archive says about a candidate: how editors have used it, and how rare its words are.

import { KEYPHRASE_TYPES } from '../keyphrase.ts'
import { countsOf, idfOf, type Counts } from '../known-tags/known-tags.ts'
import { hashOf, wordHashes } from '../known-tags/terms.ts'
import type { Evidence, Pooled } from '../pool.ts'
import { most, ofCount, ofProbability, oneHot, total } from './scale.ts'

const NEVER: Counts = { opening: 0, taggedOpening: 0, body: 0, taggedBody: 0, taggedAbsent: 0 }
/** Stands in for the IDF of a word too rare to have one. */
const RAREST = 10

export function habitFeatures(
  { story, generation, known, affinities }: Evidence,
  { tag, ranges, identity }: Pooled,
  bestAffinity: number,
): number[] {
  const expected = tag === undefined ? NEVER : countsOf(known, tag, generation.styles)
  const overall = tag === undefined ? NEVER : countsOf(known, tag)
  const affinity = tag === undefined ? 0 : affinities[tag]!
  const inOpening = ranges.length > 0 && story.tokens[ranges[0]!.from]!.field !== 'body'
  const words = ranges[0]
    ? new Set(wordHashes(story.tokens.slice(ranges[0].from, ranges[0].to)))
    : [hashOf(identity)]
  const idfs = [...words].map(
    (word) => (word === undefined ? 0 : (idfOf(known, word) ?? RAREST)) / 5,
  )
  return [
    Number(tag !== undefined),
    ...oneHot(tag === undefined ? -1 : known.types[tag]!, KEYPHRASE_TYPES.length),
    ...[expected, overall].flatMap(({ opening, taggedOpening, body, taggedBody, taggedAbsent }) => [
      ofCount(taggedOpening + taggedBody),
      ofCount(taggedAbsent),
      ofCount(opening + body) / 2,
      ofProbability(taggedOpening / (opening + 2)),
      ofProbability(taggedBody / (body + 2)),
      3 * (inOpening ? taggedOpening / (opening + 2) : taggedBody / (body + 2)),
    ]),
    10 * affinity,
    ofProbability(affinity / 50),
    affinity / (bestAffinity || 1),
    most(idfs, (idf) => idf),
    total(idfs, (idf) => idf) / Math.max(idfs.length, 1),
    (ofCount(ranges.length) * total(idfs, (idf) => idf)) / 2,
  ]
}
