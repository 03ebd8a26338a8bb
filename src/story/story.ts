// An article once it has been read: its tagged tokens, indexed for everything that looks for phrases.

import type { Reader } from '../languages/language.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import type { Article } from '../text/article.ts'
import { identityOfKeys, identityPart, phraseFinder, type Range } from '../text/phrases.ts'
import { markAsides } from './furniture.ts'
import { markJoins } from './joins.ts'
import { findTurns, type Turn } from './turns.ts'

export interface Story {
  article: Article
  reader: Reader
  tokens: TaggedToken[]
  /** Each token's share of a phrase's identity. */
  parts: string[]
  identityOf: (keys: readonly string[]) => string
  find: (identity: string) => Range[]
  /** Empty unless the body is a transcript. */
  turns: Turn[]
  /** For each token, 1 if it is no part of the story: a credit, a teaser, a speaker's label. */
  asides: Uint8Array
  /** For each token, 1 if it continues a name that has punctuation within, and so starts nothing. */
  joins: Uint8Array
}

export function readStory(reader: Reader, article: Article, tokens = reader.tag(article)): Story {
  const { stem, furniture } = reader.language
  const parts = tokens.map(({ key }) => identityPart(key, stem))
  const turns = findTurns(article.body ?? '')
  return {
    article,
    reader,
    tokens,
    parts,
    identityOf: (keys) => identityOfKeys(keys, stem),
    find: phraseFinder(tokens, parts),
    turns,
    asides: markAsides(tokens, furniture, turns),
    joins: markJoins(tokens),
  }
}

export function keysAt({ tokens }: Story, { from, to }: Range): string[] {
  return tokens.slice(from, to).map(({ key }) => key)
}

export function isWholeWords({ tokens }: Story, { from, to }: Range): boolean {
  return tokens[from]!.startsWord && (tokens[to]?.startsWord ?? true)
}

/** A noun or an adjective. */
export function isNominal({ tokens, reader }: Story, at: number): boolean {
  const token = tokens[at]
  if (!token || token.shape === 'symbol') return false
  const wordClass = reader.language.wordClasses.get(token.pos)
  return wordClass === 'noun' || wordClass === 'adjective'
}

/** Whether the writer's capitals there say that it is a name, or that it is not. */
export function showsCase({ tokens }: Story, { from }: Range): boolean {
  const { field, sentence, shape } = tokens[from]!
  return shape === 'lower' || (field !== 'title' && sentence === tokens[from - 1]?.sentence)
}
