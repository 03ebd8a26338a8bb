// The house tags, indexed for use, and the candidates that they add to a method's own.

import { identityOfKeys, identityPart } from '../../text/phrases.ts'
import { tally } from '../../text/tally.ts'
import { tokenize } from '../../text/tokens.ts'
import { withoutClosingQuote, type Scored, type Source, type Story } from '../candidate.ts'
import {
  affinities,
  countsOf,
  findTag,
  indexKnownTags,
  spotTags,
  type Counts,
  type KnownTags,
  type KnownTagTables,
} from '../known-tags/known-tags.ts'
import { strongest } from '../known-tags/terms.ts'
import { withoutStrangers } from '../strangers.ts'

export interface House {
  known: KnownTags
  /** For each token, the number of different house tags that hold it. */
  tagsWith: Map<string, number>
}

export interface HouseCandidate extends Scored {
  /** Its number among the house tags. */
  tag?: number
  affinity: number
}

const MOST_SIMILAR = 40
/** Given this often to articles that never name it, a name is a habit of the house. */
const HABIT = 2

export function openHouse(tables: KnownTagTables): House {
  const house = { known: indexKnownTags(tables), tagsWith: new Map<string, number>() }
  tables.spellings.forEach((spelling, tag) => {
    if (timesGiven(house, tag) > 0) tally(keysOf(spelling).map(identityPart), house.tagsWith)
  })
  return house
}

export function keysOf(tag: string): string[] {
  return withoutClosingQuote(tokenize(tag).map(({ key }) => key))
}

/** All zero for a phrase that is no house tag. */
export function houseCounts({ known }: House, tag: number | undefined): Counts {
  if (tag !== undefined) return countsOf(known, tag)
  return { opening: 0, taggedOpening: 0, body: 0, taggedBody: 0, taggedAbsent: 0 }
}

export function timesGiven(house: House, tag: number | undefined): number {
  const { taggedOpening, taggedBody, taggedAbsent } = houseCounts(house, tag)
  return taggedOpening + taggedBody + taggedAbsent
}

/** During a trial, the tables also name the tags of held-out articles. Those stay unknown. */
export function findHouseTag(house: House, identity: string): number | undefined {
  const tag = findTag(house.known, identity)
  return timesGiven(house, tag) > 0 ? tag : undefined
}

/** The method's phrases, the house tags in the text, and those of similar articles. New ones score 0. */
export function houseCandidates(house: House, story: Story, ranked: Scored[]): HouseCandidate[] {
  const { known } = house
  const cosines = affinities(known, story.tokens)
  const offered = new Set(ranked.map(({ identity }) => identity))
  function offer(source: Source, tag: number): Scored[] {
    const keys = keysOf(known.spellings[tag]!)
    const identity = identityOfKeys(keys)
    if (offered.has(identity) || timesGiven(house, tag) === 0) return []
    offered.add(identity)
    const phrase = { identity, keys, ranges: story.find(identity), sources: [source], score: 0 }
    const isSafe = phrase.ranges.length > 0 || houseCounts(house, tag).taggedAbsent >= HABIT
    return isSafe ? [phrase] : withoutStrangers([phrase], story, known)
  }
  const spotted = [...spotTags(known.tagIndex, story.tokens).keys()]
  const similar = strongest([...cosines.entries()], MOST_SIMILAR)
  return [
    ...ranked,
    ...spotted.flatMap((tag) => offer('known-tag', tag)),
    ...similar.flatMap(([tag]) => offer('similar-articles', tag)),
  ].map((phrase) => {
    const tag = findHouseTag(house, phrase.identity)
    return { ...phrase, tag, affinity: tag === undefined ? 0 : cosines[tag]! }
  })
}
