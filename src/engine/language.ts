// Tells an article's language from its opening.

import { francAll } from 'franc-min'
import { FIELDS } from '../text/article.ts'
import { fold } from '../text/fold.ts'
import { tokenize } from '../text/tokens.ts'
import type { Article, Language } from './api.ts'
import { hasPart, packLanguageOf } from './parts.ts'

export interface Detected {
  /** An ISO 639 code, or `und`. */
  language: string
  /** Vietnamese typed without its accents, which the models cannot read. */
  lacksAccents: boolean
}

const SAMPLE_LENGTH = 600
/** No other language has these, and trigram statistics would need a sentence or two to be sure. */
const VIETNAMESE_LETTER = /[ăơưảẻỉỏủỷĩũẽỹ\u1ea0-\u1ef9]/u
const BARE_SYLLABLE =
  /^(?:ngh?|[cknpt]h|tr|g[hi]|qu|[bcdghklmnrstvx])?(?:[aeiouy]|[aeiou][aeiouy]|[iy]e|uy[ae]|[iy]eu|oa[iy]|uo[iu]|uay)(?:ng|[cn]h|[cmnpt])?$/
/** Spellings that tell bare Vietnamese syllables from short English words. */
const UNLIKE_ENGLISH = /^(?:ng|[kn]h|gi[aou])|nh$|uo|uye|ie[cmnptu]/
const HAN = /\p{sc=Han}/gu
const KANA_OR_HANGUL = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu
/** Trigrams say nothing about this many words or fewer. */
const FEW_WORDS = 3
/** Trigram scores of a few words are mostly noise, so English wins when it is nearly the best. */
const ENGLISH_MARGIN = 9
/** More than any prose within the length limit has. A generator needs about 5 KB for each. */
const MOST_TOKENS = 70_000

/** A sea of punctuation or single letters is in no language, whatever its opening or the caller says. */
export function detectLanguage(article: Article, given?: Language): Detected {
  const detected = given ? { language: given, lacksAccents: false } : readOpening(article)
  const pack = packLanguageOf(detected.language)
  const isNoise = pack && hasPart(pack, 'generator') && hasTooManyTokens(article)
  return isNoise ? { language: 'und', lacksAccents: false } : detected
}

function hasTooManyTokens(article: Article): boolean {
  const text = FIELDS.map((field) => article[field]).join(' ')
  return text.length > MOST_TOKENS && tokenize(text).length > MOST_TOKENS
}

function readOpening(article: Article): Detected {
  const opening = FIELDS.map((field) =>
    article[field]?.trimStart().slice(0, 3 * SAMPLE_LENGTH),
  ).join(' ')
  const sample = fold(opening)
    .replace(/https?:\S+/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, SAMPLE_LENGTH)
  const words = sample.replace(HAN, ' ').match(/[\p{L}\p{M}]+/gu) ?? []
  // Chinese news is full of Latin names, each of which outweighs a character in letters alone.
  const han = sample.match(HAN)?.length ?? 0
  const isChinese = han >= words.length && han > 10 * (sample.match(KANA_OR_HANGUL)?.length ?? 0)
  if (isChinese) return { language: 'zh', lacksAccents: false }

  const share = (holds: (word: string) => boolean): number =>
    words.filter(holds).length / words.length
  if (share((word) => VIETNAMESE_LETTER.test(word)) > 0.15 || share(isAccentedSyllable) > 0.3) {
    return { language: 'vi', lacksAccents: false }
  }
  const isTelling =
    words.length > 4 || (words.length > 1 && words.some((word) => UNLIKE_ENGLISH.test(word)))
  if (isTelling && share((word) => BARE_SYLLABLE.test(word)) > 0.8) {
    return { language: 'vi', lacksAccents: true }
  }

  const guesses = francAll(sample, { minLength: 1 })
  const english = guesses.find(([code]) => code === 'eng')?.[1] ?? -Infinity
  const isEnglish =
    share((word) => /^[a-z]+$/.test(word)) > 0.9 &&
    (words.length <= FEW_WORDS || english >= 1 - ENGLISH_MARGIN / sample.length)
  return {
    language: isEnglish ? 'en' : Intl.getCanonicalLocales(guesses[0]![0])[0]!,
    lacksAccents: false,
  }
}

/** Such as cà or phê, whose letters other languages have too. */
function isAccentedSyllable(word: string): boolean {
  const bare = word
    .normalize('NFD')
    .replace(/[\u0300-\u0303\u0306\u0309\u031b\u0323]/g, '')
    .replace('đ', 'd')
  return bare !== word && BARE_SYLLABLE.test(bare)
}
