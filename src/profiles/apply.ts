// Puts a method's ranked phrases through a profile: first what the archive taught, then the rules.

import type { Keyphrase } from '../ranking/keyphrase.ts'
import { spotTags } from '../sources/known-tags/known-tags.ts'
import { bestFirst, type Named } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { joinRanges, phraseIdentity } from '../text/phrases.ts'
import { KEYPHRASE_TYPES, type KeyphraseType } from '../text/standard.ts'
import { asTyped } from './as-typed.ts'
import { describe, kindOf } from './features.ts'
import { asPhrase, findHouseTag, houseCandidates, openHouse, type House } from './house.ts'
import type { Profile, Verdicts, Weights } from './profile.ts'
import { probabilityOf } from './regression.ts'
import { openRules, type Rulebook } from './rules.ts'

export interface HousePhrase extends Named {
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
  phrases: Named[],
  method: string,
): HousePhrase[] {
  const { story, ranked } = asTyped(given, phrases)
  const house = learned?.language === story.reader.language.code ? houseOf(learned.tags) : undefined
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

function rescore(house: House, weights: Weights, story: Story, ranked: Named[]): Named[] {
  const pool = houseCandidates(house, story, ranked)
  const rows = describe(house, story, pool)
  return pool.map((each, i) => ({
    ...each,
    core: undefined,
    score: probabilityOf(weights[kindOf(each)], rows[i]!),
  }))
}

function withSought({ sought, soughtIndex }: Rulebook, story: Story, scored: Named[]): Named[] {
  const offered = new Set(scored.map(({ identity }) => identity))
  const found = Array.from(spotTags(soughtIndex, story).keys(), (name) => ({
    ...asPhrase(story, sought[name]!, 'known-tag'),
    score: MERELY_FOUND,
  }))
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

function cached<Data extends object, Index>(open: (data: Data) => Index): (data: Data) => Index {
  const indexes = new WeakMap<Data, Index>()
  return (data) => {
    if (!indexes.has(data)) indexes.set(data, open(data))
    return indexes.get(data)!
  }
}
