// Articles to try the app on. They were written for it, and the events and figures in them are made up.

import { LANGUAGES, type Field, type Language } from '../../engine/api.ts'
import { CHINESE } from './chinese.ts'
import { ENGLISH } from './english.ts'
import { VIETNAMESE } from './vietnamese.ts'

export interface Sample {
  language: Language
  article: Record<Field, string>
  /** A headline that takes another angle on the same story. */
  otherTitle: string
}

const BY_LANGUAGE = { vi: VIETNAMESE, en: ENGLISH, zh: CHINESE }

export const SAMPLES: readonly Sample[] = LANGUAGES.flatMap((language) =>
  BY_LANGUAGE[language].map(({ otherTitle, ...article }) => ({ language, article, otherTitle })),
)
