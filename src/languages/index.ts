// The languages that have a model pack. This file is light: it pulls in no model and no word library.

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
