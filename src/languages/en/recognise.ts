// Tells English by its trigrams.

import { shareOf, type Sample } from '../language.ts'

/** Trigrams say nothing about this many words or fewer. */
const FEW_WORDS = 3
/** Trigram scores of a few words are mostly noise, so English wins when it is nearly the best. */
const MARGIN = 9

export function recognise(sample: Sample): 'maybe' | undefined {
  const { text, words } = sample
  const isLike =
    shareOf(sample, (word) => /^[a-z]+$/.test(word)) > 0.9 &&
    (words.length <= FEW_WORDS || sample.likeness('eng') >= 1 - MARGIN / text.length)
  return isLike ? 'maybe' : undefined
}
