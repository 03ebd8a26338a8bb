// What the generator trains on: an article's opening and its tags, as ids.

import { toContext, type Context } from '../../generator/context.ts'
import { LONGEST_PHRASE } from '../../generator/search.ts'
import { articleIds, createVocabulary, type Vocabulary } from '../../generator/vocabulary.ts'
import type { Reader } from '../../languages/language.ts'
import { tally } from '../../text/tally.ts'
import { KEYPHRASE_TYPES, type GradedTag } from '../../text/standard.ts'
import type { Lesson } from '../lessons.ts'
import { tallySpellings, type Census } from './choose-vocabulary.ts'

export interface Phrase {
  /** The decoder learns the first. The span head learns them all. */
  forms: number[][]
  core: boolean
  /** Its place in `KEYPHRASE_TYPES`, or -1. */
  type: number
}

export interface Example {
  context: Context
  phrases: Phrase[]
  style: number
  /** The chance that it is part of an epoch. */
  weight: number
}

/** An example before there is a vocabulary: its ids index `keys`. */
export interface Draft extends Example {
  keys: string[]
}

export interface Drafting {
  reader: Reader
  posTags: readonly string[]
  styles: string[]
  window: number
  /** Gets the counts of the text and its tags. */
  census?: Census
}

/** Undefined for an article without text. */
export function toDraft(
  lesson: Lesson,
  { reader, posTags, styles, window, census }: Drafting,
): Draft | undefined {
  const tokens = reader.tag(lesson).slice(0, window)
  if (tokens.length === 0) return undefined
  const keys: string[] = []
  const number = articleIds(createVocabulary([], []))
  const idOf = (key: string): number => {
    const id = number(key)
    keys[id] = key
    return id
  }
  const context = toContext(tokens, posTags, idOf)

  function toPhrase({ text, also, core, type }: GradedTag): Phrase {
    const forms = [text, ...also].map((form) => reader.keysOf(form).map(idOf))
    // Of forms that are as good, the one in the article's own words is the easier to learn.
    const isPresent = (form: number[]): number =>
      Number(occurrences(context.tokenIds, form).length > 0)
    return {
      forms: forms
        .filter(({ length }) => length > 0 && length <= LONGEST_PHRASE)
        .sort((a, b) => isPresent(b) - isPresent(a)),
      core,
      type: KEYPHRASE_TYPES.indexOf(type!),
    }
  }

  const all = lesson.tags.map(toPhrase).filter(({ forms }) => forms.length > 0)
  const phrases = [...new Map(all.map((phrase) => [phrase.forms[0]!.join(), phrase])).values()]
  if (census) {
    tally(keys, census.inText)
    tally(
      phrases.flatMap(({ forms }) => forms[0]!.map((id) => keys[id]!)),
      census.inTags,
    )
    tallySpellings(census, tokens)
  }
  return { keys, context, phrases, style: styles.indexOf(lesson.style), weight: 1 }
}

export function toExample({ keys, ...example }: Draft, vocabulary: Vocabulary): Example {
  const ids = keys.map(articleIds(vocabulary))
  return renumber(example, (id) => ids[id]!)
}

export function hasTags({ phrases }: Example): boolean {
  return phrases.length > 0
}

export function renumber(example: Example, newId: (id: number) => number): Example {
  const { context, phrases } = example
  return {
    ...example,
    context: {
      ...context,
      tokenIds: context.tokenIds.map(newId),
      wordIds: context.wordIds.map(newId),
    },
    phrases: phrases.map((phrase) => ({
      ...phrase,
      forms: phrase.forms.map((form) => form.map(newId)),
    })),
  }
}

export function occurrences(text: Int32Array, phrase: number[]): number[] {
  const starts: number[] = []
  for (let at = text.indexOf(phrase[0]!); at >= 0; at = text.indexOf(phrase[0]!, at + 1)) {
    if (phrase.every((id, i) => text[at + i] === id)) starts.push(at)
  }
  return starts
}
