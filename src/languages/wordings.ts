// Apart from index.ts, so that only the headline check loads these lists.

import { wording as en } from './en/wording.ts'
import { packLanguageOf, type PackLanguage } from './index.ts'
import { wording as vi } from './vi/wording.ts'
import { DIGITS_ONLY, type Wording } from './wording.ts'
import { wording as zh } from './zh/wording.ts'

const WORDINGS: Record<PackLanguage, Wording> = { vi, en, zh }

export function wordingOf(language: string): Wording {
  const code = packLanguageOf(language)
  return code ? WORDINGS[code] : DIGITS_ONLY
}
