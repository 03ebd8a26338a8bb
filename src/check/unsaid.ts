// How often real stories lack each common word of their headlines. "Slams" is mostly the headline's
// own, and a name seldom is. The rates are counted on corpora, and so hold for any pack.

import { packLanguageOf } from '../languages/index.ts'
import counted from './unsaid.json' with { type: 'json' }

/** For each rate, the identities that have it, with spaces between. */
export type UnsaidWords = Record<string, string>

export const UNSAID_WORDS: Record<string, UnsaidWords> = counted

const tables = new WeakMap<UnsaidWords, Map<string, number>>()

export function unsaidRates(language: string): ReadonlyMap<string, number> {
  const words = UNSAID_WORDS[packLanguageOf(language) ?? '']
  if (!words) return new Map()
  if (!tables.has(words)) {
    const entries = Object.entries(words).flatMap(([rate, identities]) =>
      identities.split(' ').map((identity) => [identity, Number(rate)] as const),
    )
    tables.set(words, new Map(entries))
  }
  return tables.get(words)!
}
