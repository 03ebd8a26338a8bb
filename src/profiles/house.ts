// The house tags, indexed for use, and the candidates that they add to a method's own.

import {
  affinities,
  countsOf,
  findTag,
  indexKnownTags,
  spotTags,
  timesGiven,
  type KnownTags,
  type KnownTagTables,
} from '../sources/known-tags/known-tags.ts'
import { strongest } from '../sources/known-tags/terms.ts'
import { isPresent, keyed, type Named, type Origin } from '../story/candidate.ts'
import { typeOfRanges } from '../story/entities.ts'
import type { Story } from '../story/story.ts'
import { identityPart, phraseIdentity } from '../text/phrases.ts'
import { KEYPHRASE_TYPES } from '../text/standard.ts'
import { tally } from '../text/tally.ts'
import { tokenize } from '../text/tokens.ts'
import { isGrounded } from '../ranking/grounds.ts'
import { mentionsOf } from './acronyms.ts'

export interface House {
  known: KnownTags
  /** For each token, the number of different house tags that hold it. */
  tagsWith: Map<string, number>
}

export interface HouseCandidate extends Named {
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
    const parts = tokenize(spelling).map(({ key }) => identityPart(key))
    if (timesGiven(countsOf(house.known, tag)) > 0) tally(parts, house.tagsWith)
  })
  return house
}

/** A tag of the newsroom's as a phrase of this story, with no score yet. */
export function asPhrase(story: Story, text: string, source: Origin): Named {
  const phrase = keyed(story, story.reader.keysOf(text))
  const ranges = mentionsOf(story, text, story.find(phrase.identity))
  const type = typeOfRanges(story.tokens, ranges)
  return { ...phrase, ranges, sources: [source], score: 0, text, type }
}

/** During a trial, the tables also name the tags of held-out articles. Those stay unknown. */
export function findHouseTag(house: House, identity: string): number | undefined {
  const tag = findTag(house.known, identity)
  const isGiven = timesGiven(countsOf(house.known, tag)) > 0
  // Among tens of thousands of tags, two may share a hash.
  return isGiven && phraseIdentity(house.known.spellings[tag!]!) === identity ? tag : undefined
}

/** The method's phrases, the house tags in the text, and those of similar articles. New ones score 0. */
export function houseCandidates(house: House, story: Story, ranked: Named[]): HouseCandidate[] {
  const { known } = house
  const cosines = affinities(known, story.tokens)
  const offered = new Set(ranked.map(({ identity }) => identity))
  function offer(source: Origin, tag: number): Named[] {
    const phrase = asPhrase(story, known.spellings[tag]!, source)
    const counts = countsOf(known, tag)
    if (offered.has(phrase.identity) || timesGiven(counts) === 0) return []
    offered.add(phrase.identity)
    if (isPresent(phrase) || counts.taggedAbsent >= HABIT) return [phrase]
    return isGrounded(story, { ...phrase, type: KEYPHRASE_TYPES[known.types[tag]!]! })
      ? [phrase]
      : []
  }
  const spotted = [...spotTags(known.tagIndex, story).keys()]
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
