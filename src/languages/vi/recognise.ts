// Tells Vietnamese by its letters and the shape of its syllables, with or without accents.

import { shareOf, type Sample } from '../language.ts'

/** No other language has these, and trigram statistics would need a sentence or two to be sure. */
const OWN_LETTER = /[ăơưảẻỉỏủỷĩũẽỹ\u1ea0-\u1ef9]/u
const BARE_SYLLABLE =
  /^(?:ngh?|[cknpt]h|tr|g[hi]|qu|[bcdghklmnrstvx])?(?:[aeiouy]|[aeiou][aeiouy]|[iy]e|uy[ae]|[iy]eu|oa[iy]|uo[iu]|uay)(?:ng|[cn]h|[cmnpt])?$/
/** Spellings that tell bare Vietnamese syllables from short English words. */
const UNLIKE_ENGLISH = /^(?:ng|[kn]h|gi[aou])|nh$|uo|uye|ie[cmnptu]/

export function recognise(sample: Sample): 'yes' | 'bare' | undefined {
  const { words } = sample
  const hasAccents =
    shareOf(sample, (word) => OWN_LETTER.test(word)) > 0.15 ||
    shareOf(sample, isAccentedSyllable) > 0.3
  if (hasAccents) return 'yes'
  const isTelling =
    words.length > 4 || (words.length > 1 && words.some((word) => UNLIKE_ENGLISH.test(word)))
  return isTelling && shareOf(sample, (word) => BARE_SYLLABLE.test(word)) > 0.8 ? 'bare' : undefined
}

/** Such as cà or phê, whose letters other languages have too. */
function isAccentedSyllable(word: string): boolean {
  const bare = word
    .normalize('NFD')
    .replace(/[\u0300-\u0303\u0306\u0309\u031b\u0323]/g, '')
    .replace('đ', 'd')
  return bare !== word && BARE_SYLLABLE.test(bare)
}
