// A phrase on its way to the list, and the article that it is judged against.

import type { TaggedToken } from '../tagger/labels.ts'
import type { Article } from '../text/article.ts'
import { phraseFinder, type Range } from '../text/phrases.ts'

/** Where a phrase came from. Several sources may offer the same one. */
export type Source = 'generator' | 'article' | 'known-tag' | 'similar-articles'

export interface Candidate {
  identity: string
  keys: string[]
  /** Its occurrences; none for an absent phrase. */
  ranges: Range[]
  sources: Source[]
}

export interface Scored extends Candidate {
  score: number
}

export interface Story {
  article: Article
  tokens: TaggedToken[]
  find: (identity: string) => Range[]
}

export function toStory(article: Article, tokens: TaggedToken[]): Story {
  return { article, tokens, find: phraseFinder(tokens) }
}

/** Where a phrase stands. Identity ignores spaces and a closing 's, and here they can matter. */
export function locate({ tokens, find }: Story, identity: string, keys: string[]): Range[] {
  // USA is not the end of one sentence and the start of the next.
  const isChance = ({ from, to }: Range): boolean =>
    tokens[from]!.sentence !== tokens[to - 1]!.sentence && tokens[from]!.key !== keys[0]
  const ranges = find(identity).filter((range) => !isChance(range))
  if (keys.at(-1) !== "'s") return ranges
  return ranges.map(({ from, to }) => ({ from, to: tokens[to]?.key === "'s" ? to + 1 : to }))
}

const LONGEST_WORD = 60
const LINK = /^(?:https?:|www\.)|@/
/** Punctuation that a tag may hold between its words. */
const INNER_PUNCTUATION = /^(?:[-&"'./:+,]|'s)$/

/**
 * A tag starts and ends on a word, has a letter or is a year or a date, and holds no link.
 * It may close with a gloss in brackets: AI (artificial intelligence).
 */
export function isWellFormed(keys: readonly string[]): boolean {
  const bracket = keys.indexOf('(')
  if (bracket > 0 && keys.at(-1) === ')') {
    return isWellFormed(keys.slice(0, bracket)) && isWellFormed(keys.slice(bracket + 1, -1))
  }
  const isWord = (key: string | undefined): boolean =>
    /^[\p{L}\p{N}]/u.test(key ?? '') && key!.length <= LONGEST_WORD && !LINK.test(key!)
  return (
    isWord(keys[0]) &&
    isWord(keys.at(keys.at(-1) === "'s" ? -2 : -1)) &&
    keys.every((key) => isWord(key) || INNER_PUNCTUATION.test(key)) &&
    keys.some((key) => /\p{L}|^\d+\/\d+$|^(?:19|20)\d\d$/u.test(key))
  )
}

/** Sheds the closing quotation mark of a phrase such as Vũ "Nhôm", which `find` puts back. */
export function withoutClosingQuote(keys: string[]): string[] {
  return /^["']$/.test(keys.at(-1) ?? '') ? keys.slice(0, -1) : keys
}
