// The words that a headline may use although its text lacks them: those that name and count
// nothing. The corpus, the segmenter and HowNet must all vouch for a word, since each alone lets
// names through.

import { SPACE } from '../../summarizer/vocabulary.ts'
import type { HowNet } from '../vectors/hownet.ts'
import { countWords } from '../vectors/numbered.ts'
import type { Prepared } from './prepare.ts'

const PUNCTUATION = new Set([SPACE, ...',:、"?!()《》'.split('')])
/** jieba's names, abbreviations, numbers, times and unknown words. */
const NAMING_POS = /^(?:n[rstz]|[jmtx]|eng)/
/** HowNet's marks of a proper name, a brand and a number. */
const NAMING_SEMEMES = new Set(['专', '姓', '特定牌子', '基数', '序数'])
/** Countries by their initial (中美), ministries and currencies, which both of those miss. */
const NAMING_FORM = /[美俄乌]|[部元币]$/
/** Editors must bring a word in this often, and in this share of its uses. They seldom do a brand. */
const FEWEST_IMPORTS = 10
const LEAST_SHARE = 0.15

export function plainWordsOf(
  { vocabulary, train }: Prepared,
  posOf: (word: string) => string,
  howNet: HowNet,
): string[] {
  const uses = new Map(countWords(train.map(({ headline }) => headline)))
  const imports = new Map(
    countWords(
      train.map(({ headline, keys }) => {
        const text = keys.join('')
        return headline.filter((word) => !text.includes(word))
      }),
    ),
  )
  return vocabulary.written.filter((word) => {
    if (!/^\p{sc=Han}+$/u.test(word)) return PUNCTUATION.has(word)
    return (
      (imports.get(word) ?? 0) >= Math.max(FEWEST_IMPORTS, LEAST_SHARE * (uses.get(word) ?? 0)) &&
      howNet
        .get(word)
        ?.flat()
        .every((sememe) => !NAMING_SEMEMES.has(sememe)) &&
      !NAMING_POS.test(posOf(word)) &&
      !NAMING_FORM.test(word)
    )
  })
}
