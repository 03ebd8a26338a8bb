// Puts a method's ranked phrases through a profile: first what the archive taught, then the rules.

import { phraseIdentity, type Range } from '../../text/phrases.ts'
import type { Scored, Story } from '../candidate.ts'
import { KEYPHRASE_TYPES, type Keyphrase, type KeyphraseType } from '../keyphrase.ts'
import { spotTags } from '../known-tags/known-tags.ts'
import { asTyped } from './as-typed.ts'
import { describe, kindOf } from './features.ts'
import { findHouseTag, houseCandidates, keysOf, openHouse, type House } from './house.ts'
import type { Profile, Verdicts, Weights } from './profile.ts'
import { probabilityOf } from './regression.ts'
import { openRules, type Rulebook } from './rules.ts'

export interface HousePhrase extends Scored {
  /** Set for a tag that the newsroom knows. */
  house?: { spelling: string; type?: KeyphraseType }
}

export interface HouseKeyphrase extends Keyphrase {
  /** Set with a profile: whether the newsroom has this tag. If so, `text` is the house's spelling. */
  known?: boolean
}

/** The chance of a listed or accepted tag that is in the text, but that nothing else offered. */
const MERELY_FOUND = 0.04
/** As if each tag had been accepted and rejected this often, so that one click decides little. */
const PRIOR_VERDICTS = 2
/** Accepts multiply a tag's odds by at most this: being popular must not put it on every story. */
const MOST_LIFT = { present: 9, absent: 2 }

const houseOf = cached(openHouse)
const rulebookOf = cached(openRules)

/** `phrases` is best first, and so is the result. */
export function applyProfile(
  { learned, rules }: Profile,
  given: Story,
  phrases: Scored[],
  { language, method }: { language: string; method: string },
): HousePhrase[] {
  const { story, ranked } = asTyped(given, phrases)
  const house = learned?.language === language ? houseOf(learned.tags) : undefined
  const weights = learned?.method === method ? learned.weights : undefined
  const scored = house && weights ? rescore(house, weights, story, ranked) : ranked
  const rulebook = rulebookOf(rules)

  const byTag = new Map<string, HousePhrase>()
  for (const phrase of bestFirst(withSought(rulebook, story, scored))) {
    const listed = rulebook.listed.get(phrase.identity)
    const identity = listed === undefined ? phrase.identity : phraseIdentity(listed)
    if (rulebook.blocked.has(identity) || rulebook.blocked.has(phrase.identity)) continue
    if (rules.listedOnly && listed === undefined) continue
    const better = byTag.get(identity)
    if (better) better.ranges = joinRanges(better.ranges, phrase.ranges)
    else byTag.set(identity, { ...phrase, house: recognise(identity, rulebook, house) })
  }
  return bestFirst(
    Array.from(byTag, ([identity, phrase]) => heed(phrase, rulebook.verdicts.get(identity))),
  )
}

export function inHouseStyle(keyphrase: Keyphrase, { house }: HousePhrase): HouseKeyphrase {
  return {
    ...keyphrase,
    text: house?.spelling ?? keyphrase.text,
    type: keyphrase.type === 'topic' ? (house?.type ?? 'topic') : keyphrase.type,
    known: house !== undefined,
  }
}

function rescore(house: House, weights: Weights, story: Story, ranked: Scored[]): Scored[] {
  const pool = houseCandidates(house, story, ranked)
  const rows = describe(house, story, pool)
  return pool.map((each, i) => ({ ...each, score: probabilityOf(weights[kindOf(each)], rows[i]!) }))
}

function withSought({ sought, soughtIndex }: Rulebook, story: Story, scored: Scored[]): Scored[] {
  const offered = new Set(scored.map(({ identity }) => identity))
  const found = Array.from(spotTags(soughtIndex, story.tokens).keys(), (name): Scored => {
    const identity = phraseIdentity(sought[name]!)
    const ranges = story.find(identity)
    return {
      identity,
      keys: keysOf(sought[name]!),
      ranges,
      sources: ['known-tag'],
      score: MERELY_FOUND,
    }
  })
  return [
    ...scored,
    ...found.filter(({ identity, ranges }) => ranges.length > 0 && !offered.has(identity)),
  ]
}

function recognise(
  identity: string,
  { listed, verdicts }: Rulebook,
  house?: House,
): HousePhrase['house'] {
  const tag = (house && findHouseTag(house, identity)) ?? -1
  const decided = verdicts.get(identity)
  const spelling =
    listed.get(identity) ??
    house?.known.spellings[tag] ??
    (decided?.accepts ? decided.tag : undefined)
  if (spelling === undefined) return undefined
  return { spelling, type: KEYPHRASE_TYPES[house?.known.types[tag] ?? -1] }
}

function heed(phrase: HousePhrase, verdicts: Verdicts | undefined): HousePhrase {
  if (!verdicts) return phrase
  const ratio = (PRIOR_VERDICTS + verdicts.accepts) / (PRIOR_VERDICTS + verdicts.rejects)
  const lifted = phrase.score * Math.min(ratio ** 2, MOST_LIFT[kindOf(phrase)])
  return { ...phrase, score: lifted / (lifted + 1 - phrase.score) }
}

/** In reading order. Of two that overlap, the earlier or else the longer stays. */
function joinRanges(some: Range[], others: Range[]): Range[] {
  const joined: Range[] = []
  for (const range of [...some, ...others].sort((a, b) => a.from - b.from || b.to - a.to))
    if (range.from >= (joined.at(-1)?.to ?? 0)) joined.push(range)
  return joined
}

function bestFirst<Phrase extends Scored>(phrases: Phrase[]): Phrase[] {
  return phrases.toSorted((a, b) => b.score - a.score)
}

function cached<Data extends object, Index>(open: (data: Data) => Index): (data: Data) => Index {
  const indexes = new WeakMap<Data, Index>()
  return (data) => {
    if (!indexes.has(data)) indexes.set(data, open(data))
    return indexes.get(data)!
  }
}
