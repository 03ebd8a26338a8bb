// The stretch of a text that its headline is written from. News puts the story first, and the
// network has learned from leads, so this is the opening, in whole sentences where they fit.

import type { TaggedToken } from '../tagger/labels.ts'
import { MOST_WORDS } from './encoder.ts'
import { toWords, type Word } from './words.ts'

const TOKENS_A_WORD = 4
/** Anything longer is a link or a code, and no use in a headline. */
const LONGEST_WORD = 30
const EMOJI = /[\p{Extended_Pictographic}\p{RI}]/u

/** The opening and what follows it, as far as a denial of it may stand. */
export function leadOf(tokens: readonly TaggedToken[]): Word[] {
  const first = tokens.findIndex(({ shape }) => shape !== 'symbol')
  if (first < 0) return []
  // One token back, for an opening quotation mark.
  const from = Math.max(0, first - 1)
  return toWords(tokens.slice(from, from + TOKENS_A_WORD * MOST_WORDS)).filter(
    ({ key }) => key.length <= LONGEST_WORD && !EMOJI.test(key),
  )
}

export function openingOf(tokens: readonly TaggedToken[]): Word[] {
  const words = leadOf(tokens)
  if (words.length <= MOST_WORDS) return words
  const whole = words.findIndex(({ sentence }) => sentence === words[MOST_WORDS]!.sentence)
  return words.slice(0, whole >= MOST_WORDS / 2 ? whole : MOST_WORDS)
}
