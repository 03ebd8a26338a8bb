// Tells an article's language from its opening.

import { francAll } from 'franc-min'
import { FIELDS } from '../text/article.ts'
import { fold } from '../text/fold.ts'
import type { Article } from './api.ts'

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
/** Trigram scores of a few words are mostly noise, so English wins when it is nearly the best. */
const ENGLISH_MARGIN = 9

export function detectLanguage(article: Article): Detected {
  const opening = FIELDS.map((field) =>
    article[field]?.trimStart().slice(0, 3 * SAMPLE_LENGTH),
  ).join(' ')
  const sample = fold(opening)
    .replace(/https?:\S+/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, SAMPLE_LENGTH)
  const words = sample.match(/[\p{L}\p{M}]+/gu) ?? []
  const share = (pattern: RegExp): number =>
    words.filter((word) => pattern.test(word)).length / words.length
  if (share(VIETNAMESE_LETTER) > 0.15) return { language: 'vi', lacksAccents: false }
  if (words.length > 4 && share(BARE_SYLLABLE) > 0.8) return { language: 'vi', lacksAccents: true }

  const guesses = francAll(sample, { minLength: 1 })
  const english = guesses.find(([code]) => code === 'eng')?.[1] ?? -Infinity
  const isEnglish = share(/^[a-z]+$/) > 0.9 && english >= 1 - ENGLISH_MARGIN / sample.length
  return {
    language: isEnglish ? 'en' : Intl.getCanonicalLocales(guesses[0]![0])[0]!,
    lacksAccents: false,
  }
}
