// The tagger's tokens, joined into its words. A name counts as one word.

import type { Span, TaggedToken } from '../../engine/api.ts'

export interface Word extends Span {
  pos: string
  /** PER, LOC, ORG or MISC; empty outside a name. */
  entity: string
}

export function wordsOf(tokens: readonly TaggedToken[]): Word[] {
  const words: Word[] = []
  for (const { field, start, end, pos, entity, startsWord } of tokens) {
    const last = words.at(-1)
    if (last?.field === field && (!startsWord || entity.startsWith('I-'))) last.end = end
    else words.push({ field, start, end, pos, entity: entity.slice(2) })
  }
  return words
}
