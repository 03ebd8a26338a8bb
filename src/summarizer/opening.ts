// The stretch of a text that its headline is written from. News puts the story first, and the
// network has learned from leads, so this is the opening, in whole sentences where they fit.

import type { TaggedToken } from '../tagger/labels.ts'
import { MOST_WORDS } from './encoder.ts'
import { toWords, type Word } from './words.ts'

/** No further sentence is begun after this many words. */
const ENOUGH_WORDS = 96
const TOKENS_A_WORD = 4
/** Anything longer is a link or a code, and no use in a headline. */
const LONGEST_WORD = 30

export function openingOf(tokens: readonly TaggedToken[]): Word[] {
  const first = tokens.findIndex(({ shape }) => shape !== 'symbol')
  if (first < 0) return []
  // One token back, for an opening quotation mark.
  const from = Math.max(0, first - 1)
  const words = toWords(tokens.slice(from, from + TOKENS_A_WORD * MOST_WORDS)).filter(
    ({ start, end }) => end - start <= LONGEST_WORD,
  )
  const end = words.findIndex(
    ({ sentence }, i) =>
      i >= MOST_WORDS || (i >= ENOUGH_WORDS && sentence > words[i - 1]!.sentence),
  )
  return end < 0 ? words : words.slice(0, end)
}
