// How often real stories lack each common word of their headlines. "Slams" is mostly the headline's
// own, and a name seldom is. The rates are counted on corpora, and so hold for any pack.

import { packLanguageOf } from '../languages/index.ts'
import { total } from '../sources/scale.ts'
import counted from './unsaid.json' with { type: 'json' }

/** For each rate, the identities that have it, with spaces between. */
export type UnsaidWords = Record<string, string>

export const UNSAID_WORDS: Record<string, UnsaidWords> = counted

/** A character that is in no common word is likely to be a name's. */
const UNCOMMON = 0.05

const tables = new WeakMap<UnsaidWords, Map<string, number>>()
const byCharacter = new WeakMap<ReadonlyMap<string, number>, Map<string, number[]>>()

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

/** Gives the mean rate of the words that have a character. */
export function unsaidByCharacter(language: string): (character: string) => number {
  const words = unsaidRates(language)
  if (!byCharacter.has(words)) {
    const rates = new Map<string, number[]>()
    for (const [word, rate] of words) {
      for (const character of word) {
        if (!rates.has(character)) rates.set(character, [UNCOMMON])
        rates.get(character)!.push(rate)
      }
    }
    byCharacter.set(words, rates)
  }
  return (character) => {
    const rates = byCharacter.get(words)!.get(character) ?? [UNCOMMON]
    return total(rates, Number) / rates.length
  }
}
