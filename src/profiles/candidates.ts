// What a house chooses from: the method's phrases, other forms of those and the ones that it passed
// over, the house's own tags in the text, and those of similar articles.

import { isGrounded } from '../ranking/grounds.ts'
import { spotTags } from '../sources/known-tags/known-tags.ts'
import {
  isPresent,
  keyed,
  type Named,
  type Origin,
  type Pooled,
  type Chances,
} from '../story/candidate.ts'
import { typeOfRanges } from '../story/entities.ts'
import { keysAt, type Story } from '../story/story.ts'
import type { Range } from '../text/phrases.ts'
import { frequentFirst } from '../text/tally.ts'
import { mentionsOf } from './acronyms.ts'
import { otherForms, phraseAt } from './forms.ts'
import { findHouseTag, houseAffinities, type House, type HouseTag } from './house.ts'
import { askPrecedents, type Votes } from './precedents.ts'

export interface HouseCandidate extends Named {
  /** In the method's list, if it is there. */
  place?: number
  /** In the pool that the method chose from, if it is there. */
  alone?: Chances & { place: number }
  /** Nothing but that pool offers it. */
  isPassedOver?: boolean
  tag?: HouseTag
  affinity: number
  votes: Votes
}

/** The method's later phrases are hardly ever tags. */
export const MOST_WEIGHED = 40
const MOST_SIMILAR = 25
/** Given this often to articles that never name it, a name is a habit of the house. */
const HABIT = 2
const NO_VOTES = { mixed: 0, share: 0, nearest: 0 }

/** A tag of the newsroom's as a phrase of this story, with no score yet. */
export function asPhrase(story: Story, text: string, source: Origin): Named {
  const phrase = keyed(story, story.reader.keysOf(text))
  const ranges = mentionsOf(story, text, story.find(phrase.identity))
  const type = typeOfRanges(story.tokens, ranges)
  return { ...phrase, ranges, sources: [source], score: 0, text, type }
}

/** The method's own come first, in its order. New ones score 0. */
export function houseCandidates(
  house: House,
  story: Story,
  all: Named[],
  pooled: Pooled[],
): HouseCandidate[] {
  const ranked = all.slice(0, MOST_WEIGHED)
  const identityAt = (range: Range): string => keyed(story, keysAt(story, range)).identity
  const alone = new Map(
    pooled.map(({ range, score, core }, place) => [identityAt(range), { score, core, place }]),
  )
  const affinities = houseAffinities(house, story)
  const votes = askPrecedents(house.precedents, story)
  const withEvidence = (phrase: Named, number = -1): HouseCandidate => ({
    ...phrase,
    alone: alone.get(phrase.identity),
    tag: house.tags[number],
    affinity: affinities.get(number) ?? 0,
    votes: votes.get(number) ?? NO_VOTES,
  })
  const numbers = ranked.map((phrase) => findHouseTag(house, phrase))
  const offered = new Set(numbers)

  function offer(source: Origin, number: number): HouseCandidate[] {
    if (offered.has(number)) return []
    const { spelling, type, taggedAbsent } = house.tags[number]!
    const phrase = asPhrase(story, spelling, source)
    if (source === 'known-tag' && !isPresent(phrase)) return []
    offered.add(number)
    const isFit = taggedAbsent >= HABIT || isGrounded(story, { ...phrase, type })
    return isFit ? [withEvidence(phrase, number)] : []
  }
  const voted = new Map(Array.from(votes, ([number, { mixed }]) => [number, mixed]))
  const similar = [voted, affinities].flatMap((each) => frequentFirst(each).slice(0, MOST_SIMILAR))
  const pool = [
    ...ranked.map((phrase, place) => ({ ...withEvidence(phrase, numbers[place]), place })),
    ...[...spotTags(house.tagIndex, story).keys()].flatMap((number) => offer('known-tag', number)),
    ...similar.flatMap(([number]) => offer('similar-articles', number)),
  ]
  const taken = new Set(pool.map(({ identity }) => identity))
  function take(range: Range, isPassedOver: boolean): HouseCandidate[] {
    const identity = identityAt(range)
    const phrase = taken.has(identity) ? undefined : phraseAt(story, range)
    taken.add(identity)
    return phrase ? [{ ...withEvidence(phrase), isPassedOver }] : []
  }
  return [
    ...pool,
    ...otherForms(story, ranked).flatMap((range) => take(range, false)),
    ...pooled.flatMap(({ range }) => take(range, true)),
  ]
}
