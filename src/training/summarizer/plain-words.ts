// The words that a headline may use although its text lacks them: those that name and count nothing.

import { SPACE } from '../../summarizer/vocabulary.ts'
import type { HowNet } from '../vectors/hownet.ts'

const PUNCTUATION = new Set([SPACE, ...',:、"?!()《》'.split('')])
/** jieba's names, abbreviations, numbers, times and unknown words. */
const NAMING_POS = /^(?:n[rstz]|[jmtx]|eng)/
/** HowNet's marks of a proper name, a brand and a number. */
const NAMING_SEMEMES = new Set(['专', '姓', '特定牌子', '基数', '序数'])

/** Both the segmenter and HowNet must vouch for a word, since each misses names that the other has. */
export function plainWordsOf(
  written: string[],
  posOf: (word: string) => string,
  howNet: HowNet,
): string[] {
  return written.filter((word) => {
    if (!/^\p{sc=Han}+$/u.test(word)) return PUNCTUATION.has(word)
    const sememes = howNet.get(word)?.flat()
    return (
      sememes &&
      !sememes.some((sememe) => NAMING_SEMEMES.has(sememe)) &&
      !NAMING_POS.test(posOf(word))
    )
  })
}
