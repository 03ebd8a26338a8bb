// Folding makes spellings of one word equal. It is for matching only: nothing folded is ever shown.

import { isAcronym } from './acronyms.ts'

const PLAIN_ASCII = /^[\x20-\x7e]*$/
const INVISIBLE = /\p{Cf}/gu
/** Normalising sorts a run of marks in quadratic time, so UAX #15 has long runs broken by U+034F. */
const LONG_RUN_OF_MARKS = /\p{M}{30}/gu
/** Old and new orthography disagree on which vowel of a final oa, oe or uy carries the tone. */
const TONE_ON_FIRST_VOWEL =
  /(o)([\u0300\u0301\u0303\u0309\u0323])([ae])(?![\p{L}\p{M}])|(u)([\u0300\u0301\u0303\u0309\u0323])(y)(?![\p{L}\p{M}])/gu
/** Syllables that are spelled with either i or y: kỳ and kì, Mỹ and Mĩ, quý and quí. */
const INTERCHANGEABLE_Y = /^([hklmstv]|qu)([yỳýỷỹỵ])$/
const I_FOR_Y: Record<string, string> = { y: 'i', ỳ: 'ì', ý: 'í', ỷ: 'ỉ', ỹ: 'ĩ', ỵ: 'ị' }
/** Separators that writers put in or leave out of a name. Between digits they carry meaning. */
const OPTIONAL_SEPARATOR = /(?<=\p{L})[-.'](?=[\p{L}\p{N}])|(?<=\p{N})[-.'](?=\p{L})/gu

/** Ignores case, Unicode form, invisible characters and Vietnamese tone placement. */
export function fold(text: string): string {
  if (PLAIN_ASCII.test(text)) return text.toLowerCase()
  return text
    .replace(INVISIBLE, '')
    .replace(LONG_RUN_OF_MARKS, '$&\u034f')
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ð', 'đ')
    .replace(/[‘’‚]/g, "'")
    .replace(/[“”„«»「」『』]/g, '"')
    .replace(/[‐‒–—―]/g, '-')
    .replace(/[‧•・]/g, '·')
    .replace(TONE_ON_FIRST_VOWEL, '$1$3$2$4$6$5')
    .normalize('NFC')
}

/** What the models know a token by: `fold`, and also TP.HCM = TPHCM and kỳ = kì. WHO is not who. */
export function tokenKey(token: string): string {
  const key = fold(token)
    .replace(/^-+$/, '-')
    .replace(OPTIONAL_SEPARATOR, '')
    .replace(INTERCHANGEABLE_Y, (_, onset: string, y: string) => onset + I_FOR_Y[y])
  return isAcronym(token, key) ? key.toUpperCase() : key
}

/** For folded text: giá vàng to gia vang. */
export function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('đ', 'd')
}
