// The context (title, lead and body) as compact arrays with one entry a token.

import { ENTITY_TAGS, type TaggedToken } from '../tagger/labels.ts'
import { SHAPES } from '../text/tokens.ts'

export const Boundary = { none: 0, word: 1, sentence: 2 } as const

export interface Context {
  /** The first `titleLength` tokens serve as the title; the body starts at `bodyStart`. */
  titleLength: number
  bodyStart: number
  tokenIds: Int32Array
  /** The word that the token is part of: the token itself, unless the word has several. */
  wordIds: Int32Array
  pos: Uint8Array
  entity: Uint8Array
  shape: Uint8Array
  /** What starts at the token. */
  boundary: Uint8Array
}

export const LONGEST_TITLE = 48

/** An article without a title lends its opening sentence. */
export function toContext(
  tokens: readonly TaggedToken[],
  posTags: readonly string[],
  idOf: (key: string) => number,
): Context {
  const first = tokens[0]!
  const inTitle = tokens.filter(({ field, sentence }) =>
    first.field === 'title' ? field === 'title' : sentence === first.sentence,
  )
  const titleLength = Math.min(inTitle.length, LONGEST_TITLE)
  const column = (read: (token: TaggedToken, i: number) => number): number[] => tokens.map(read)
  const tokenIds = new Int32Array(column(({ key }) => idOf(key)))
  return {
    titleLength,
    bodyStart: Math.max(titleLength, tokens.findLastIndex(({ field }) => field !== 'body') + 1),
    tokenIds,
    wordIds: wordIdsOf(tokens, tokenIds, idOf),
    pos: new Uint8Array(column(({ pos }) => Math.max(posTags.indexOf(pos), 0))),
    entity: new Uint8Array(column(({ entity }) => ENTITY_TAGS.indexOf(entity))),
    shape: new Uint8Array(column(({ shape }) => SHAPES.indexOf(shape))),
    boundary: new Uint8Array(
      column(({ sentence, startsWord }, i) => {
        if (sentence !== tokens[i - 1]?.sentence) return Boundary.sentence
        return startsWord ? Boundary.word : Boundary.none
      }),
    ),
  }
}

function wordIdsOf(
  tokens: readonly TaggedToken[],
  tokenIds: Int32Array,
  idOf: (key: string) => number,
): Int32Array {
  const ids = tokenIds.slice()
  for (let from = 0, to = 1; from < tokens.length; from = to++) {
    let word = tokens[from]!.key
    while (tokens[to]?.startsWord === false) word += ` ${tokens[to++]!.key}`
    if (to - from > 1) ids.fill(idOf(word), from, to)
  }
  return ids
}
