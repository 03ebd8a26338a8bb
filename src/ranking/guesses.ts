// Given only a few words, the generator falls back on the commonest tags of its training.

import type { Scored, Story } from './candidate.ts'

const FEWEST_WORDS = 12
const LIKELY = 0.2

/** For a text of few words, keeps only the absent phrases that are likely. */
export function withoutGuesses(scored: Scored[], { tokens }: Story): Scored[] {
  const words = new Set(tokens.filter(({ shape }) => shape !== 'symbol').map(({ key }) => key))
  if (words.size >= FEWEST_WORDS) return scored
  return scored.filter(({ ranges, score }) => ranges.length > 0 || score >= LIKELY)
}
