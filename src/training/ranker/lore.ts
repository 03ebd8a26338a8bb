// Learns what lessons teach without any network: the known tags, and how to tell types and sections.

import type { Reader } from '../../languages/language.ts'
import { storeArray, type StoredArray } from '../../nn/weights.ts'
import type { RankerFile } from '../../ranking/file.ts'
import { sectionCues } from '../../ranking/sections.ts'
import { typeCues } from '../../ranking/types.ts'
import { indexKnownTags } from '../../sources/known-tags/known-tags.ts'
import { chooseTags, startLearning, type Identify } from '../../sources/known-tags/learn.ts'
import { countsIn } from '../../sources/known-tags/links.ts'
import { pairHash, type LoreTables } from '../../sources/lore.ts'
import { share } from '../../sources/scale.ts'
import { toCandidate } from '../../story/candidate.ts'
import { readStory, type Story } from '../../story/story.ts'
import { identityOfKeys } from '../../text/phrases.ts'
import { KEYPHRASE_TYPES, SECTIONS, type GradedTag } from '../../text/standard.ts'
import { addTo, tally, winner } from '../../text/tally.ts'
import type { Lesson } from '../lessons.ts'
import { seeded } from '../random.ts'
import { fitClassifier, type CuedExample, type Fitting } from './classifier.ts'

export type Learned = Pick<RankerFile, 'lore' | 'types' | 'sections'>

/** A tag of one article alone says little, and might be someone's private detail. */
const FEWEST_ARTICLES = 2
const TYPES = { buckets: 2 ** 16, rate: 0.2, epochs: 3 }
const SECTION_FITTING = { buckets: 2 ** 15, rate: 1, epochs: 6 }
/** The first of an article's two sections gets this much of the target. */
const FIRST_SECTION = 0.65

/** `start` lends its classifiers where the lessons have no types or no sections. */
export function learnLore(
  lessons: Lesson[],
  reader: Reader,
  seed: number,
  start?: Learned,
): Learned {
  const identify: Identify = (tag) => identityOfKeys(reader.keysOf(tag), reader.language.stem)
  const spellings = chooseTags(
    lessons.map(({ tags }) => tags.flatMap(formsOf)),
    FEWEST_ARTICLES,
    identify,
  )
  const learner = startLearning(spellings, identify)
  const typed: CuedExample[] = []
  for (const lesson of lessons) {
    const story = readStory(reader, lesson)
    learner.learn({ story, tags: lesson.tags.flatMap(formsOf) })
    typed.push(...lesson.tags.flatMap((tag) => typeExamples(story, tag)))
  }
  const lore = withGrades({ ...learner.finish(), spellings }, lessons, identify)

  const known = indexKnownTags(lore.known)
  const sectioned = lessons.flatMap(({ sections }, i): CuedExample[] => {
    const shares = sections.length > 1 ? [FIRST_SECTION, 1 - FIRST_SECTION] : [1]
    const targets = SECTIONS.map((id) => shares[sections.indexOf(id)] ?? 0)
    const cues = sectionCues(countsIn(learner.digests[i]!), known)
    return sections.length > 0 ? [{ cues, targets }] : []
  })
  const fit = (examples: CuedExample[], fitting: Fitting): StoredArray =>
    storeArray(fitClassifier(examples, fitting, seeded(seed)), 'int8')
  const terms = { terms: [...known.termHashes], idf: known.idf }
  return {
    lore,
    types: typed.length > 0 ? fit(typed, TYPES) : start!.types,
    sections:
      sectioned.length > 0
        ? { classifier: fit(sectioned, SECTION_FITTING), ...terms }
        : start!.sections,
  }
}

export function formsOf({ text, also }: GradedTag): string[] {
  return [text, ...also]
}

function typeExamples(story: Story, tag: GradedTag): CuedExample[] {
  const targets = KEYPHRASE_TYPES.map((type) => Number(type === tag.type))
  return (tag.type ? formsOf(tag) : []).flatMap((form, i) => {
    const candidate = toCandidate(story, story.reader.keysOf(form), 'article')
    const isMet = candidate && (i === 0 || candidate.ranges.length > 0)
    return isMet ? [{ cues: typeCues(story, candidate), targets }] : []
  })
}

function withGrades(known: LoreTables['known'], lessons: Lesson[], identify: Identify): LoreTables {
  const uses = new Map(
    known.spellings.map((tag) => [identify(tag), [] as (GradedTag & { isFirst: boolean })[]]),
  )
  for (const tag of lessons.flatMap(({ tags }) => tags)) {
    formsOf(tag).forEach((form, i) => uses.get(identify(form))?.push({ ...tag, isFirst: i === 0 }))
  }
  const ofTags = [...uses.values()]
  const types = known.types.map((guess, tag) => {
    const type = winner(tally(ofTags[tag]!.map((use) => use.type)))
    return type ? KEYPHRASE_TYPES.indexOf(type) : guess
  })
  return {
    known: { ...known, types },
    coreShares: Uint8Array.from(ofTags, (each) => 255 * share(each, ({ core }) => core)),
    firstShares: Uint8Array.from(ofTags, (each) => 255 * share(each, ({ isFirst }) => isFirst)),
    aliases: findAliases(lessons, identify, (form) => uses.has(form)),
  }
}

/** The pairs of known forms that were given as one tag more often than as two. */
function findAliases(
  lessons: Lesson[],
  identify: Identify,
  isKnown: (form: string) => boolean,
): number[] {
  const votes = new Map<number, number>()
  for (const { tags } of lessons) {
    const forms = tags
      .flatMap((tag) => formsOf(tag).map((form) => ({ tag, identity: identify(form) })))
      .filter(({ identity }) => isKnown(identity))
    forms.forEach((form, i) => {
      for (const other of forms.slice(0, i))
        addTo(votes, pairHash(form.identity, other.identity), form.tag === other.tag ? 1 : -1)
    })
  }
  return [...votes].filter(([, balance]) => balance > 0).map(([pair]) => pair)
}
