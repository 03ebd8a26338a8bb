// What the tagger says about each token.

import type { PlacedToken } from '../text/phrases.ts'

export const ENTITY_TAGS = [
  'O',
  'B-PER',
  'I-PER',
  'B-LOC',
  'I-LOC',
  'B-ORG',
  'I-ORG',
  'B-MISC',
  'I-MISC',
] as const
export type EntityTag = (typeof ENTITY_TAGS)[number]

export interface Labels {
  /** False on the second and later syllables of a word. */
  startsWord: boolean
  /** The part of speech of the token's word, in the language's own tag set. */
  pos: string
  /** Per token: only the first token of a name is `B-`. */
  entity: EntityTag
}

export interface TaggedToken extends PlacedToken, Labels {
  /** Counts on through title, lead and body. */
  sentence: number
}

/** The tokens, word by word. */
export function wordsOf(tokens: readonly TaggedToken[]): TaggedToken[][] {
  const words: TaggedToken[][] = []
  for (const token of tokens) {
    if (token.startsWord || words.length === 0) words.push([])
    words.at(-1)!.push(token)
  }
  return words
}
