// What the rest of Keylens needs to know about a language. Each folder beside this file holds one:
// its index.ts describes it, and its reader.ts exports `openReader`.

import type { TaggedToken } from '../tagger/labels.ts'
import type { Article } from '../text/article.ts'
import type { Stem } from '../text/phrases.ts'

/** `unknown` is a content word of a language that has no tagger. */
export type WordClass = 'noun' | 'verb' | 'adjective' | 'adverb' | 'unknown'

export interface Language {
  /** ISO 639. */
  code: string
  stem: Stem
  /** What stands between two words. */
  space: '' | ' '
  /** The class of each part of speech that a keyword may have. */
  wordClasses: ReadonlyMap<string, WordClass>
  /** What the stopword library's short list lacks: function words, and those that frame a report. */
  stopWords: string
  /** Set for text that lacks its accents: the stop words that are then content words too. */
  sparedWhenBare?: string[]
  /** Ranks and forms of address, with commas between. Before a name, they are no part of it. */
  honorifics: string
  furniture: Furniture
}

/** Patterns for the lines around a story. They meet a sentence's keys, run together. */
export interface Furniture {
  /** Opens a credit or a teaser, before a colon. */
  labels: string
  /** Opens a row of share buttons. */
  buttons: string
  /** The words that open a byline. */
  bylines: string[]
  /** A credit or a dateline within a sentence, with the `g` flag. Here punctuation is kept. */
  credits?: RegExp
}

/** The opening of an article, folded. `words` leaves out Han characters. */
export interface Sample {
  text: string
  words: string[]
  /** How likely its trigrams make a language, by ISO 639-3 code: 1 for the likeliest. */
  likeness(code: string): number
}

export type Part = 'tagger' | 'generator' | 'ranker' | 'extractors' | 'summarizer'

export interface PackedLanguage extends Language {
  parts: readonly Part[]
  /** Whether it needs jieba's dictionary, which the page stores beside the pack. */
  usesJieba?: boolean
  /** The language as it is typed without the accents that the models need. */
  bare?: Partial<Language>
  /** `maybe` yields to any language that is sure. */
  recognise(sample: Sample): 'yes' | 'bare' | 'maybe' | undefined
}

/** A language with its means of reading loaded. */
export interface Reader {
  language: Language
  /** The parts of speech that models tell apart. Any other counts as the first. */
  posTags: readonly string[]
  tag: (article: Article) => TaggedToken[]
  /** The keys that `tag` would give the phrase's tokens. */
  keysOf: (phrase: string) => string[]
  /** Where a language has several scripts: a phrase, in that of the article with these tokens. */
  inScriptOf?: (tokens: readonly TaggedToken[], phrase: string) => string
}

/** Each list has spaces between its parts of speech. */
export function wordClasses(tags: Partial<Record<WordClass, string>>): Map<string, WordClass> {
  return new Map(
    Object.entries(tags).flatMap(([name, list]) =>
      list.split(' ').map((tag) => [tag, name as WordClass] as const),
    ),
  )
}

export function shareOf({ words }: Sample, holds: (word: string) => boolean): number {
  return words.filter(holds).length / words.length
}
