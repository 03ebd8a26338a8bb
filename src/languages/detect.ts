// Tells an article's language from its opening.

import { francAll } from 'franc-min'
import { FIELDS, type Article } from '../text/article.ts'
import { fold } from '../text/fold.ts'
import { tokenize } from '../text/tokens.ts'
import { PACKED, packLanguageOf, type PackLanguage } from './index.ts'
import type { Sample } from './language.ts'

export interface Detected {
  /** An ISO 639 code, or `und`. */
  language: string
  /** Typed without its accents, so that the models cannot read it. */
  lacksAccents: boolean
}

const SAMPLE_LENGTH = 600
/** More than any spaced prose within the length limit has. */
const MOST_TOKENS = 70_000

/** A sea of punctuation or single letters is in no language, whatever its opening or the caller says. */
export function detectLanguage(article: Article, given?: PackLanguage): Detected {
  const detected = given ? { language: given, lacksAccents: false } : readOpening(article)
  const pack = packLanguageOf(detected.language)
  const isNoise = pack && PACKED[pack].space && hasTooManyTokens(article)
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
  const text = fold(opening)
    .replace(/https?:\S+/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, SAMPLE_LENGTH)
  let guesses: Map<string, number> | undefined
  const guess = (): Map<string, number> => (guesses ??= new Map(francAll(text, { minLength: 1 })))
  const sample: Sample = {
    text,
    words: text.replace(/\p{sc=Han}/gu, ' ').match(/[\p{L}\p{M}]+/gu) ?? [],
    likeness: (code) => guess().get(code) ?? -Infinity,
  }

  const answers = Object.values(PACKED).map((language) => language.recognise(sample))
  const at = ['yes', 'bare', 'maybe'].map((sure) => answers.findIndex((answer) => answer === sure))
  const chosen = at.find((index) => index >= 0)
  if (chosen !== undefined) {
    return { language: Object.keys(PACKED)[chosen]!, lacksAccents: answers[chosen] === 'bare' }
  }
  return { language: Intl.getCanonicalLocales([...guess().keys()][0]!)[0]!, lacksAccents: false }
}
