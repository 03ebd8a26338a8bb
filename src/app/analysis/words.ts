// The tagger's tokens, joined into its words. A name counts as one word.

import type { Span, TaggedToken } from '../../engine/api.ts'
import type { Range } from '../../text/phrases.ts'

/** `from` and `to` count tokens. */
export interface Word extends Span, Range {
  pos: string
  /** PER, LOC, ORG or MISC; empty outside a name. */
  entity: string
}

export function wordsOf(tokens: readonly TaggedToken[]): Word[] {
  const words: Word[] = []
  for (const [i, { field, start, end, pos, entity, startsWord }] of tokens.entries()) {
    const last = words.at(-1)
    if (last?.field === field && (!startsWord || entity.startsWith('I-')))
      Object.assign(last, { end, to: i + 1 })
    else words.push({ field, start, end, from: i, to: i + 1, pos, entity: entity.slice(2) })
  }
  return words
}
