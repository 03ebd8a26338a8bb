// Describes each candidate for the house's own ranking. Present and absent phrases have separate
// weights. Stored profiles hold a weight for each of these features: see file.ts before changing one.

import { most, ofCount, share, total } from '../sources/scale.ts'
import { contains } from '../story/candidate.ts'
import { typeOfRanges } from '../story/entities.ts'
import { isNominal, isWholeWords, type Story } from '../story/story.ts'
import { tally } from '../text/tally.ts'
import type { HouseCandidate } from './candidates.ts'
import type { House } from './house.ts'
import type { Kind } from './profile.ts'

/** The score and the place that stand in for a phrase that the method did not offer. */
const UNOFFERED = { score: 0.002, place: 150 }
/** A candidate is compared with this many of the best. */
const LEADERS = 10
/** Large, so that the ridge penalty leaves the intercept nearly free. */
const CONSTANT = 5
/** In tokens. */
const OPENING = 120
const UNSEEN = { opening: 0, taggedOpening: 0, body: 0, taggedBody: 0, taggedAbsent: 0, given: 0 }

export function kindOf({ ranges }: { ranges: unknown[] }): Kind {
  return ranges.length > 0 ? 'present' : 'absent'
}

export function logitOf(score: number): number {
  const clipped = Math.min(Math.max(score, UNOFFERED.score), 1 - UNOFFERED.score)
  return Math.log(clipped / (1 - clipped))
}

/** A row starts with the method's own score as a logit, so weights of 1, 0, 0… change nothing. */
export function describe(house: House, story: Story, pool: HouseCandidate[]): Float32Array[] {
  const { tokens } = story
  const inText = tally(story.parts)
  const inTitle = new Set(story.parts.filter((_, at) => tokens[at]!.field === 'title'))
  const ofEvidence = evidenceIn(pool)
  const ofCover = coverIn(story, pool)
  return pool.map((candidate) => {
    const { parts, score, tag } = candidate
    const titleShare = share(parts, (part) => inTitle.has(part))
    const mentions = parts.map((part) => inText.get(part) ?? 0)
    const length = 3 * ofCount(parts.length)
    return new Float32Array([
      ...ofMethod(candidate, pool),
      ...ofEvidence(candidate),
      ...ofWords(house, parts),
      Number(parts.length === 1),
      length,
      titleShare,
      (titleShare * length) / 2,
      ofCount(Math.min(...mentions)),
      ofCount(Math.max(...mentions)),
      tag ? logitOf(score) / 2 : 0,
      tag ? titleShare : 0,
      ...(kindOf(candidate) === 'present'
        ? [...ofPresent(story, candidate), ...ofCover(candidate), ...ofPool(candidate)]
        : ofAbsent(candidate, share(mentions, Boolean))),
    ])
  })
}

function ofMethod(candidate: HouseCandidate, pool: HouseCandidate[]): number[] {
  const { score, core = score ** 2, place, sources } = candidate
  const logit = logitOf(score)
  const leaders = pool.slice(0, LEADERS)
  return [
    logit,
    CONSTANT,
    Math.max(0, logit),
    Math.max(0, logit + 3),
    2 * core,
    Number(place === undefined),
    ofCount(place ?? UNOFFERED.place),
    Number(sources.includes('generator')),
    2 * (leaders[4]?.score ?? 0),
    2 * most(leaders, (other) => (contains(other, candidate) ? other.score : 0)),
    2 * most(leaders, (other) => (contains(candidate, other) ? other.score : 0)),
  ]
}

/** What the archive says of the tag, by itself and beside the story's other candidates. */
function evidenceIn(pool: HouseCandidate[]): (candidate: HouseCandidate) => number[] {
  const favourites = pool.toSorted((a, b) => b.votes.mixed - a.votes.mixed).slice(0, LEADERS)
  const mixedOf = ({ votes }: HouseCandidate): number => Math.max(votes.mixed, 0)
  const bestMixed = most(pool, mixedOf) || 1
  const bestAffinity = most(pool, ({ affinity }) => affinity) || 1
  return (candidate) => {
    const { tag, affinity, votes } = candidate
    const given = 2 * ofCount(tag?.given ?? 0)
    const mixed = mixedOf(candidate)
    return [
      Number(tag !== undefined),
      given,
      given ** 2 / 4,
      2.5 * given * affinity,
      5 * affinity,
      3 * Math.sqrt(affinity),
      (2 * affinity) / bestAffinity,
      6 * votes.mixed,
      5 * Math.sqrt(mixed),
      (2 * mixed) / bestMixed,
      4 * Math.sqrt(votes.share),
      4 * votes.nearest,
      4 * most(favourites, (other) => (contains(other, candidate) ? mixedOf(other) : 0)),
      4 * most(favourites, (other) => (contains(candidate, other) ? mixedOf(other) : 0)),
    ]
  }
}

/** The method lists a thing once, so another name for it is known by the mentions that they share. */
function coverIn({ tokens }: Story, pool: HouseCandidate[]): (each: HouseCandidate) => number[] {
  const cover = new Float32Array(tokens.length)
  for (const { ranges, score } of pool.slice(0, LEADERS).reverse())
    for (const { from, to } of ranges) cover.fill(score, from, to)
  const tickers = pool.filter((each) => isAcronym(tokens, each))
  const chief = tickers.toSorted((a, b) => b.ranges.length - a.ranges.length)[0]
  return (candidate) => {
    const { ranges, place, tag, parts } = candidate
    const covered = ranges.map(({ from }) => cover[from]!)
    const isLeftOut = Number(place === undefined)
    const { from, to } = ranges[0]!
    const isGloss = (at: number): boolean => tokens[at]?.key === '('
    return [
      2 * isLeftOut * most(covered, Number),
      (2 * isLeftOut * total(covered, Number)) / ranges.length,
      isLeftOut * 2 * ofCount(ranges.length),
      isLeftOut * 2 * Number(tokens[from]!.field === 'title'),
      isLeftOut * 2 * Number(isAcronym(tokens, candidate)),
      isLeftOut * 2 * Number(tag === undefined),
      2 * Number(candidate === chief),
      2 * Number(tag === undefined && isAcronym(tokens, candidate)),
      2 * Number(ranges.some((range) => isGloss(range.to))),
      2 * Number(isGloss(to) && from < OPENING),
      Number(parts.length > 4),
      Number(parts.length === 2),
    ]
  }
}

/** A variant that the method dropped for the sake of its list still has a score of its own. */
function ofPool({ alone, isPassedOver = false }: HouseCandidate): number[] {
  const aboveLeast = (chance = 0): number => logitOf(chance) - logitOf(0)
  return [
    Number(isPassedOver),
    Number(alone !== undefined),
    aboveLeast(alone?.score),
    aboveLeast(alone?.core),
  ]
}

function isAcronym(tokens: Story['tokens'], { ranges, parts }: HouseCandidate): boolean {
  return parts.length === 1 && tokens[ranges.at(-1)?.from ?? -1]?.shape === 'upper'
}

/** Whether the house makes tags of such words, which holds for a phrase that is new to it too. */
function ofWords({ tagsWith }: House, parts: string[]): number[] {
  const counts = parts.map((part) => ofCount(tagsWith.any.get(part) ?? 0))
  return [
    Math.min(...counts),
    total(counts, Number) / parts.length,
    ofCount(tagsWith.first.get(parts[0]!) ?? 0),
    ofCount(tagsWith.last.get(parts.at(-1)!) ?? 0),
  ]
}

function ofPresent(story: Story, candidate: HouseCandidate): number[] {
  const { ranges, tag, score, type: named } = candidate
  const { tokens } = story
  const [first, last] = [ranges[0]!, ranges.at(-1)!]
  const { field } = tokens[first.from]!
  const words = tokens.slice(last.from, last.to)
  const type = named === 'topic' ? typeOfRanges(tokens, ranges) : named
  const { opening, taggedOpening, body, taggedBody } = tag ?? UNSEEN
  const [seen, given] = [opening + body, taggedOpening + taggedBody]
  const rate = field === 'body' ? taggedBody / (body + 1) : taggedOpening / (opening + 1)
  const mentions = 2 * ofCount(ranges.length)
  const acronym = Number(isAcronym(tokens, candidate))
  const capitals = share(words, ({ shape }) => shape !== 'lower')
  return [
    mentions,
    Number(ranges.length === 1),
    Number(field === 'title'),
    Number(field === 'lead'),
    Number(first.from === 0),
    ofCount(first.from),
    first.from / tokens.length,
    (last.from - first.from) / tokens.length,
    2 * Number(type === 'person'),
    2 * Number(type === 'place'),
    2 * Number(type === 'organisation'),
    2 * Number(type === 'event' || type === 'product'),
    capitals,
    capitals * mentions,
    (capitals * logitOf(score)) / 2,
    2 * acronym,
    2 * acronym * Number(field !== 'body'),
    2 * Number(tokens[first.to]?.key === ')'),
    Number(words.some(({ shape }) => shape === 'number')),
    share([...words.keys()], (i) => isNominal(story, last.from + i)),
    share(ranges, (range) => isWholeWords(story, range)),
    2 * ofCount(Math.max(seen - given, 0)),
    2 * ofCount(given),
    (3 * given) / (seen + 1),
    3 * rate,
    3 * Math.sqrt(rate),
    tag ? mentions : 0,
    Math.log(tokens.length) - 6,
    4 * Math.sqrt(ranges.length / tokens.length),
  ]
}

/** `textShare` is how much of the phrase the article has, token by token. */
function ofAbsent({ tag, affinity }: HouseCandidate, textShare: number): number[] {
  const { taggedAbsent, given } = tag ?? UNSEEN
  return [
    2 * ofCount(taggedAbsent),
    Number(taggedAbsent > 0),
    taggedAbsent > 0 ? 5 * affinity : 0,
    (3 * taggedAbsent) / (given + 1),
    2 * textShare,
    Number(textShare === 1),
    tag ? 2 * textShare : 0,
  ]
}
