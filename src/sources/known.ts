// The lessons' tags that the article holds or that go with its words, and what the lessons say
// about any phrase: how readily it was given, and how rare its words are.

import { KEYPHRASE_TYPES } from '../text/standard.ts'
import {
  affinities,
  countsOf,
  findTag,
  idfOf,
  spotTags,
  timesGiven,
  type KnownTags,
} from './known-tags/known-tags.ts'
import { wordHashes } from './known-tags/terms.ts'
import { most, ofCount, ofProbability, oneHot, total } from './scale.ts'
import type { Evidence, Findings } from './source.ts'

const QUOTA = { spotted: 35, similar: 30 }
/** Stands in for the IDF of a word too rare to have one. */
const RAREST = 10

/** The keys of the tags offered so far. There are only so many to keep. */
const tagKeys = new WeakMap<KnownTags, Map<number, string[]>>()

export function knownTags({ story, lore }: Evidence): Findings {
  const { known, coreShares, firstShares } = lore
  const { tokens, reader } = story
  const affinity = affinities(known, tokens)
  const idfs = wordHashes(tokens).map((word) =>
    word === undefined ? 0 : (idfOf(known, word) ?? RAREST) / 5,
  )
  if (!tagKeys.has(known)) tagKeys.set(known, new Map())
  const keys = tagKeys.get(known)!
  function keysOf(tag: number): string[] {
    if (!keys.has(tag)) keys.set(tag, reader.keysOf(known.spellings[tag]!))
    return keys.get(tag)!
  }
  function readiness(tag: number): number {
    const { opening, taggedOpening, body, taggedBody } = countsOf(known, tag)
    return (taggedOpening + taggedBody) / (opening + body + 2)
  }
  // A tag of two articles is much like either, so it takes more likeness to be offered.
  const pull = (tag: number): number =>
    affinity[tag]! && affinity[tag] * Math.log1p(countsOf(known, tag).taggedAbsent)
  const similar = best(positive(affinity), pull, QUOTA.similar)
  const spotted = best(spotTags(known.tagIndex, story).keys(), readiness, QUOTA.spotted)
  const bestAffinity = most(similar, (tag) => affinity[tag]!)

  return {
    offers: { 'known-tag': spotted.map(keysOf), 'similar-articles': similar.map(keysOf) },
    describe({ identity, ranges }) {
      const first = ranges[0]
      const tag = findTag(known, identity)
      const counts = countsOf(known, tag)
      const { opening, taggedOpening, body, taggedBody, taggedAbsent } = counts
      const rates = { opening: taggedOpening / (opening + 2), body: taggedBody / (body + 2) }
      const of = (values: ArrayLike<number>, none = 0): number =>
        tag === undefined ? none : values[tag]!
      const own = of(affinity)
      const rarities = first ? idfs.slice(first.from, first.to) : []
      const rarity = total(rarities, Number) / (rarities.length || 1)
      return {
        known: tag !== undefined,
        type: oneHot(of(known.types, -1), KEYPHRASE_TYPES.length),
        givenPresent: ofCount(taggedOpening + taggedBody),
        givenAbsent: ofCount(taggedAbsent),
        absentShare: taggedAbsent / (timesGiven(counts) + 1),
        seen: ofCount(opening + body) / 2,
        openingRate: 3 * rates.opening,
        bodyRate: 3 * rates.body,
        logRate: ofProbability((taggedOpening + taggedBody) / (opening + body + 2)),
        rateHere: first ? 3 * rates[tokens[first.from]!.field === 'body' ? 'body' : 'opening'] : 0,
        coreShare: of(coreShares) / 128,
        firstShare: of(firstShares) / 128,
        affinity: 8 * own,
        logAffinity: ofProbability(own / 50),
        besideBestAffinity: Math.min(own / (bestAffinity || 1), 2),
        pull: tag === undefined ? 0 : 3 * pull(tag),
        bestAffinity: 5 * bestAffinity,
        rarest: most(rarities, Number),
        rarity,
        tfIdf: first ? ofCount(ranges.length) * rarity : 0,
      }
    },
  }
}

function positive(values: Float32Array): number[] {
  const places: number[] = []
  for (let i = 0; i < values.length; i++) if (values[i]! > 0) places.push(i)
  return places
}

/** The `count` tags with the highest positive score. Few of thousands get as far as being placed. */
function best(tags: Iterable<number>, scoreOf: (tag: number) => number, count: number): number[] {
  const leaders: { tag: number; score: number }[] = []
  let least = 0
  for (const tag of tags) {
    const score = scoreOf(tag)
    if (score <= least) continue
    leaders.splice(leaders.findLastIndex((other) => other.score >= score) + 1, 0, { tag, score })
    if (leaders.length > count) leaders.pop()
    if (leaders.length === count) least = leaders[count - 1]!.score
  }
  return leaders.map(({ tag }) => tag)
}
