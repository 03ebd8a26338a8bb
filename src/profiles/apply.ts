// Puts a method's ranked phrases through a profile: first what the archives taught, then the rules.

import type { Keyphrase } from '../ranking/keyphrase.ts'
import { spotTags } from '../sources/known-tags/known-tags.ts'
import { bestFirst, isPresent, type Named, type Pooled } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { joinRanges } from '../text/phrases.ts'
import type { KeyphraseType } from '../text/standard.ts'
import { means, mentionsOf } from './acronyms.ts'
import { archivesIn } from './archives.ts'
import { asTyped } from './as-typed.ts'
import { cached } from './cached.ts'
import { asPhrase } from './candidates.ts'
import { kindOf } from './features.ts'
import { findHouseTag, openHouse, type House } from './house.ts'
import { withSubjectsShown } from './listed.ts'
import type { Learned, ListedTag, Profile, Scorer, Verdicts } from './profile.ts'
import { rescore } from './rescore.ts'
import { openRules, type Rulebook } from './rulebook.ts'
import { idOf } from './vocabulary.ts'

export interface HousePhrase extends Named {
  listed?: ListedTag
  /** Set for a tag that the newsroom knows. */
  house?: { spelling: string; type?: KeyphraseType }
}

export interface HouseKeyphrase extends Keyphrase {
  /** Set with a profile: whether the newsroom has this tag. If so, `text` is the house's spelling. */
  known?: boolean
  /** The id that the profile's vocabulary gives this tag, if any. */
  id?: string
}

/** The chance of a listed or accepted tag that is in the text, but that nothing else offered. */
const MERELY_FOUND = 0.04
/** As if each tag had been accepted and rejected this often, so that one click decides little. */
const PRIOR_VERDICTS = 2
/** Accepts multiply a tag's odds by at most this: being popular must not put it on every story. */
const MOST_LIFT = { present: 9, absent: 2 }
/** Being listed multiplies a tag's odds by this. */
const LISTED_LIFT = 2

const housesOf = cached((_learned: Learned) => new Map<string, House>())

/** `phrases` is best first, and so is the result. */
export function applyProfile(
  { learned, rules }: Profile,
  given: Story,
  phrases: Named[],
  scorer: Scorer,
  pooled: Pooled[] = [],
): HousePhrase[] {
  const { story, ranked } = asTyped(given, phrases)
  const { code } = story.reader.language
  const house = learned && houseOf(learned, code)
  const scored = house
    ? rescore(house, archivesIn(learned, code), scorer, story, ranked, pooled)
    : ranked
  const rulebook = openRules(rules, code)

  const byTag = new Map<string, HousePhrase>()
  for (const phrase of bestFirst([...scored, ...sought(rulebook, story, scored)])) {
    const { identity, listed, name, refusal } = rulebook.ruleOn(phrase.text, phrase.identity)
    const ranges = mentionsOf(story, name ?? '', phrase.ranges)
    if (refusal || (isPresent(phrase) && ranges.length === 0)) continue
    const key = listed ? `=${identity}` : identity
    const better = byTag.get(key)
    if (better) better.ranges = joinRanges(better.ranges, ranges)
    else {
      const verdicts = rulebook.verdicts.get(identity)
      const known = recognise(
        { identity, text: listed?.tag ?? phrase.text },
        listed,
        verdicts,
        house,
      )
      byTag.set(key, heed({ ...phrase, ranges, listed, house: known }, verdicts))
    }
  }
  return withSubjectsShown(story, bestFirst([...byTag.values()]), ({ listed }) => {
    const verdicts = listed && rulebook.verdicts.get(rulebook.ruleOn(listed.tag).identity)
    return listed !== undefined && ratioOf(verdicts) >= 1 / 2
  })
}

export function inHouseStyle(keyphrase: Keyphrase, { house, listed }: HousePhrase): HouseKeyphrase {
  return {
    ...keyphrase,
    text: house?.spelling ?? keyphrase.text,
    type: keyphrase.type === 'topic' ? (house?.type ?? 'topic') : keyphrase.type,
    known: house !== undefined,
    ...idOf(listed),
  }
}

function houseOf(learned: Learned, language: string): House | undefined {
  const [houses, archives] = [housesOf(learned), archivesIn(learned, language)]
  if (archives.length > 0 && !houses.has(language))
    houses.set(language, openHouse(archives, language))
  return houses.get(language)
}

/** The listed and accepted names that stand in the story, and that nothing has offered. */
function sought(rulebook: Rulebook, story: Story, scored: Named[]): Named[] {
  const offered = new Map(scored.map(({ identity, text }) => [identity, text]))
  return Array.from(spotTags(rulebook.soughtIndex, story).keys(), (name) => ({
    ...asPhrase(story, rulebook.sought[name]!, 'known-tag'),
    score: MERELY_FOUND,
  })).filter(
    ({ identity, text, ranges }) =>
      ranges.some(({ from }) => !story.asides[from]) &&
      !(offered.has(identity) && means(offered.get(identity)!, text)),
  )
}

function recognise(
  { identity, text }: Pick<Named, 'identity' | 'text'>,
  listed: ListedTag | undefined,
  verdicts: Verdicts | undefined,
  house: House | undefined,
): HousePhrase['house'] {
  const tag = house?.tags[findHouseTag(house, { identity, text }) ?? -1]
  const accepted = verdicts?.accepts && means(text, verdicts.tag) ? verdicts.tag : undefined
  const spelling = listed?.tag ?? tag?.spelling ?? accepted
  return spelling === undefined ? undefined : { spelling, type: tag?.type }
}

function ratioOf(verdicts: Verdicts | undefined): number {
  return (PRIOR_VERDICTS + (verdicts?.accepts ?? 0)) / (PRIOR_VERDICTS + (verdicts?.rejects ?? 0))
}

function heed(phrase: HousePhrase, verdicts: Verdicts | undefined): HousePhrase {
  const decided = Math.min(ratioOf(verdicts) ** 2, MOST_LIFT[kindOf(phrase)])
  const lift = decided * (phrase.listed ? LISTED_LIFT : 1)
  if (lift === 1) return phrase
  const lifted = (chance: number): number => (chance * lift) / (chance * lift + 1 - chance)
  return { ...phrase, score: lifted(phrase.score), core: phrase.core && lifted(phrase.core) }
}
