// Describes each candidate for the house's own ranking. Present and absent phrases have separate
// weights. Stored profiles hold a weight for each of these features: see file.ts before changing one.

import { countsOf, timesGiven } from '../sources/known-tags/known-tags.ts'
import { most, ofCount, share, total } from '../sources/scale.ts'
import { contains } from '../story/candidate.ts'
import { typeOfRanges } from '../story/entities.ts'
import { isNominal, isWholeWords, type Story } from '../story/story.ts'
import type { House, HouseCandidate } from './house.ts'
import type { Kind } from './profile.ts'

/** The score and the place that stand in for a phrase that the method did not offer. */
const UNOFFERED = { score: 0.002, place: 150 }
/** A candidate is compared with this many of the method's best. */
const LEADERS = 10
/** Large, so that the ridge penalty leaves the intercept nearly free. */
const CONSTANT = 5

export function kindOf({ ranges }: { ranges: unknown[] }): Kind {
  return ranges.length > 0 ? 'present' : 'absent'
}

/** A row starts with the method's own score as a logit, so weights of 1, 0, 0… change nothing. */
export function describe(house: House, story: Story, pool: HouseCandidate[]): Float32Array[] {
  const { tokens } = story
  const inText = new Set(story.parts)
  const inTitle = new Set(story.parts.filter((_, at) => tokens[at]!.field === 'title'))
  const leaders = pool.slice(0, LEADERS)
  const bestAffinity = most(pool, ({ affinity }) => affinity) || 1

  return pool.map((candidate, place) => {
    const { parts, score, tag, affinity } = candidate
    const clipped = Math.min(Math.max(score, UNOFFERED.score), 1 - UNOFFERED.score)
    const logit = Math.log(clipped / (1 - clipped))
    const length = 3 * ofCount(parts.length)
    const titleShare = share(parts, (part) => inTitle.has(part))
    const tagsWith = parts.map((part) => ofCount(house.tagsWith.get(part) ?? 0))
    const isKnown = Number(tag !== undefined)
    const given = 2 * ofCount(timesGiven(countsOf(house.known, tag)))
    return Float32Array.from([
      logit,
      CONSTANT,
      Math.max(0, logit + 2),
      Math.max(0, logit + 4),
      Number(score === 0),
      ofCount(score === 0 ? UNOFFERED.place : place),
      leaders[0]!.score,
      4 * (leaders[4]?.score ?? 0),
      Number(parts.length === 1),
      length,
      titleShare,
      (titleShare * length) / 2,
      2 * most(leaders, (other) => (contains(other, candidate) ? other.score : 0)),
      2 * most(leaders, (other) => (contains(candidate, other) ? other.score : 0)),
      Math.min(...tagsWith),
      total(tagsWith, (each) => each) / parts.length,
      isKnown,
      (isKnown * logit) / 2,
      isKnown * titleShare,
      given,
      2.5 * given * affinity,
      5 * affinity,
      3 * Math.sqrt(affinity),
      affinity / bestAffinity,
      ...(kindOf(candidate) === 'present'
        ? ofPresent(house, story, candidate)
        : ofAbsent(
            house,
            share(parts, (part) => inText.has(part)),
            candidate,
          )),
    ])
  })
}

function ofPresent(house: House, story: Story, { ranges, tag }: HouseCandidate): number[] {
  const { tokens } = story
  const [first, last] = [ranges[0]!, ranges.at(-1)!]
  const { field } = tokens[first.from]!
  const words = tokens.slice(last.from, last.to)
  const type = typeOfRanges(tokens, ranges)
  const { opening, taggedOpening, body, taggedBody } = countsOf(house.known, tag)
  const [seen, given] = [opening + body, taggedOpening + taggedBody]
  return [
    2 * ofCount(ranges.length),
    Number(ranges.length === 1),
    Number(field === 'title'),
    Number(field === 'lead'),
    Number(first.from === 0),
    ofCount(first.from),
    first.from / tokens.length,
    (last.from - first.from) / tokens.length,
    Number(type === 'person'),
    Number(type === 'place'),
    Number(type === 'organisation'),
    share(words, ({ shape }) => shape !== 'lower'),
    share([...words.keys()], (i) => isNominal(story, last.from + i)),
    share(ranges, (range) => isWholeWords(story, range)),
    2 * ofCount(Math.max(seen - given, 0)),
    (3 * given) / (seen + 1),
    3 * (field === 'body' ? taggedBody / (body + 1) : taggedOpening / (opening + 1)),
    ofCount(tokens.length) - 3,
  ]
}

/** `textShare` is how much of the phrase the article has, token by token. */
function ofAbsent(house: House, textShare: number, { tag, affinity }: HouseCandidate): number[] {
  const givenAbsent = countsOf(house.known, tag).taggedAbsent
  return [
    2 * ofCount(givenAbsent),
    Number(givenAbsent > 0),
    givenAbsent > 0 ? 5 * affinity : 0,
    2 * textShare,
    Number(textShare === 1),
    tag === undefined ? 0 : 2 * textShare,
  ]
}
