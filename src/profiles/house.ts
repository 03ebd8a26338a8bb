// The archives of one language as one house: their tags merged, and indexed for use.

import { stemOf } from '../languages/index.ts'
import {
  affinities,
  COUNTS,
  countsOf,
  indexKnownTags,
  timesGiven,
  type Counts,
  type KnownTags,
} from '../sources/known-tags/known-tags.ts'
import { hashOf } from '../sources/known-tags/terms.ts'
import type { Story } from '../story/story.ts'
import { identityPart } from '../text/phrases.ts'
import { KEYPHRASE_TYPES, type KeyphraseType } from '../text/standard.ts'
import { addTo, tally } from '../text/tally.ts'
import { tokenize } from '../text/tokens.ts'
import { means } from './acronyms.ts'
import { indexPrecedents, type PrecedentIndex } from './precedents.ts'
import type { Lessons } from './profile.ts'

export interface HouseTag extends Counts {
  /** As the archive that gives it most often has it. */
  spelling: string
  type: KeyphraseType
  /** Its identity, token by token. */
  parts: string[]
  given: number
}

export interface House {
  tags: HouseTag[]
  /** By the hash of a tag's identity. */
  tagIndex: Map<number, number>
  /** For each token, the number of different house tags that hold it, start with it and end with it. */
  tagsWith: Record<'any' | 'first' | 'last', Map<string, number>>
  /** Each archive's own tables, and the house's number for each of its tags. */
  archives: { known: KnownTags; numbers: Int32Array }[]
  precedents: PrecedentIndex
}

export function openHouse(lessons: readonly Lessons[], language: string): House {
  const { tags, tagIndex, archives } = mergeTags(lessons, language)
  const tagsWith = {
    any: tally(tags.flatMap(({ parts }) => parts)),
    first: tally(tags.map(({ parts }) => parts[0]!)),
    last: tally(tags.map(({ parts }) => parts.at(-1)!)),
  }
  const numbers = archives.map((archive) => archive.numbers)
  return { tags, tagIndex, tagsWith, archives, precedents: indexPrecedents(lessons, numbers) }
}

export function mergeTags(
  lessons: readonly Lessons[],
  language: string,
): Pick<House, 'tags' | 'tagIndex' | 'archives'> {
  const tags: HouseTag[] = []
  const tagIndex = new Map<number, number>()
  const mostGiven: number[] = []
  const archives = lessons.map((lesson) => {
    const known = indexKnownTags(lesson.tags)
    const numbers = known.tagHashes.map((hash, own) => {
      const counts = countsOf(known, own)
      const given = timesGiven(counts)
      // During a trial, the tables also name the tags of held-out articles. Those stay unknown.
      if (given === 0) return -1
      const number = tagIndex.get(hash) ?? tags.length
      const before = tags[number]
      if (before) for (const name of COUNTS) counts[name] += before[name]
      const wording = given > (mostGiven[number] ?? 0) ? wordingOf(known, own, language) : before!
      tags[number] = { ...wording, ...counts, given: timesGiven(counts) }
      mostGiven[number] = Math.max(given, mostGiven[number] ?? 0)
      tagIndex.set(hash, number)
      return number
    })
    return { known, numbers }
  })
  return { tags, tagIndex, archives }
}

function wordingOf(
  known: KnownTags,
  tag: number,
  language: string,
): Pick<HouseTag, 'spelling' | 'type' | 'parts'> {
  const spelling = known.spellings[tag]!
  const parts = tokenize(spelling).flatMap(({ key }) => identityPart(key, stemOf(language)) || [])
  return { spelling, type: KEYPHRASE_TYPES[known.types[tag]!]!, parts }
}

export function findHouseTag(
  { tags, tagIndex }: House,
  { identity, text }: { identity: string; text: string },
): number | undefined {
  const number = tagIndex.get(hashOf(identity))
  const tag = tags[number ?? -1]
  // Among tens of thousands of tags, two may share a hash.
  return tag?.parts.join('') === identity && means(text, tag.spelling) ? number : undefined
}

/** How well the story's words go with each house tag: the mean over the articles that have it. */
export function houseAffinities({ tags, archives }: House, { tokens }: Story): Map<number, number> {
  const sums = new Map<number, number>()
  for (const { known, numbers } of archives) {
    affinities(known, tokens).forEach((affinity, own) => {
      const tag = affinity > 0 && tags[numbers[own]!]
      if (tag) addTo(sums, numbers[own]!, (affinity * timesGiven(countsOf(known, own))) / tag.given)
    })
  }
  return sums
}
