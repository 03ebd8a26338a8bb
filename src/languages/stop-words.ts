// The words of a language that are never a keyword.

import * as stopword from 'stopword'
import { tokenKey, withoutAccents } from '../text/fold.ts'
import type { Language } from './language.ts'

const lists = new Map(
  Object.entries(stopword)
    .filter(([name]) => /^[a-z]{3}$/.test(name))
    .map(([name, words]) => [Intl.getCanonicalLocales(name)[0]!, words as string[]]),
)
const known = new Map<string, ReadonlySet<string>>()

/** As token keys joined without spaces. */
export function stopWords(language: Language): ReadonlySet<string> {
  const { code, stopWords: own, sparedWhenBare: spared } = language
  const name = `${code} ${spared !== undefined}`
  if (!known.has(name)) {
    const words = [...(lists.get(code) ?? []), ...(own.match(/\S+/g) ?? [])]
    const spelled = spared
      ? words.map(withoutAccents).filter((word) => !spared.includes(word))
      : words
    known.set(name, new Set(spelled.map((word) => word.split(' ').map(tokenKey).join(''))))
  }
  return known.get(name)!
}
