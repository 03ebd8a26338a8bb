// The languages that have a model pack. This file is light: it pulls in no model and no word library.

import { identityUnder, type Stem } from '../text/phrases.ts'
import { english } from './en/index.ts'
import type { PackedLanguage } from './language.ts'
import { vietnamese } from './vi/index.ts'
import { chinese } from './zh/index.ts'

export const PACKED = { vi: vietnamese, en: english, zh: chinese } satisfies Record<
  string,
  PackedLanguage
>

export type PackLanguage = keyof typeof PACKED

export function packLanguageOf(code: string): PackLanguage | undefined {
  return Object.hasOwn(PACKED, code) ? (code as PackLanguage) : undefined
}

/** While the language is not known, it is English's. */
export function stemOf(language = 'en'): Stem {
  const code = packLanguageOf(language)
  return code ? PACKED[code].stem : String
}

/** Equal for the spellings of one tag. Windows is the plural of Window in English alone. */
export function tagIdentity(tag: string, language: string | undefined): string {
  return identityUnder(stemOf(language), tag)
}
