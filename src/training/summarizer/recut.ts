// Cuts a reference headline into the words that the decoder has. The segmenter often cuts a
// headline and its text differently, and its cut would hide words that could have been copied.

import { SPACE } from '../../summarizer/vocabulary.ts'
import type { Token } from '../../text/tokens.ts'

const COST = { copied: 1, written: 1.5, unknown: 4 }
const LONGEST_WORD = 12
const HAN = /\p{sc=Han}/u

/** The headline's token keys, with SPACE between its clauses. */
export function piecesOf(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({ key, start }, i) => {
    const before = tokens[i - 1]
    const isGap = before && before.end < start && HAN.test(before.key + key)
    return isGap ? [SPACE, key] : [key]
  })
}

/** The cheapest cut. A run of pieces that no known word covers becomes one word. */
export function recut(pieces: string[], inText: Set<string>, written: Set<string>): string[] {
  const best = [{ cost: 0, words: [] as string[] }]
  for (let to = 1; to <= pieces.length; to++) {
    const options = best.slice(-LONGEST_WORD).map(({ cost, words }, i, starts) => {
      const length = starts.length - i
      const word = pieces.slice(to - length, to).join('')
      const unknown = COST.unknown * length + COST.copied
      const own = inText.has(word) ? COST.copied : written.has(word) ? COST.written : unknown
      return { cost: cost + own, words: [...words, word] }
    })
    best.push(
      options.reduce((cheapest, option) => (option.cost < cheapest.cost ? option : cheapest)),
    )
  }
  return best.at(-1)!.words
}
