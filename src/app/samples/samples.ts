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

/** A second headline for a sample, however it was edited, as long as one of its paragraphs stands. */
export function otherTitleFor({ title, body }: Sample['article']): string | undefined {
  const sample = SAMPLES.find(({ article }) =>
    article.body.split(/\n+/).some((paragraph) => body.includes(paragraph)),
  )
  return sample?.otherTitle === title ? sample.article.title : sample?.otherTitle
}
