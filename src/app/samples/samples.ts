// Articles to try the app on. They were written for it, and the events and figures in them are made up.

import type { Field, Language } from '../../engine/api.ts'
import { ENGLISH } from './english.ts'
import { VIETNAMESE } from './vietnamese.ts'

export interface Sample {
  language: Language
  article: Record<Field, string>
  /** A headline that takes another angle on the same story. */
  otherTitle: string
}

export const SAMPLES: readonly Sample[] = [
  ...VIETNAMESE.map(({ otherTitle, ...article }) => ({
    language: 'vi' as const,
    article,
    otherTitle,
  })),
  ...ENGLISH.map(({ otherTitle, ...article }) => ({
    language: 'en' as const,
    article,
    otherTitle,
  })),
]
