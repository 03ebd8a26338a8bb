// Articles of a chosen length, cut from test sets that no model was trained on.

import type { Article, Language } from '../../src/engine/api.ts'
import { readSet } from '../accuracy/sets.ts'
import { options } from './options.ts'

export type Length = 50 | 500 | 5000 | 30_000
export const LENGTHS: Length[] = options.quick ? [50, 500] : [50, 500, 5000, 30_000]

/** The length that the targets are set for. */
export const TYPICAL: Length = 500

/** Each call goes on where the last one stopped, so that no cache has met the text. */
export type Supply = (count: number, words: number) => Required<Omit<Article, 'lead'>>[]

/** Vietnamese is counted in syllables, and two Chinese characters count as a word. */
export async function openSupply(language: Language = 'vi'): Promise<Supply> {
  const articles = await readSet(options.data, `${language}/test`)
  const word = language === 'zh' ? /.{1,2}\n*/gu : /\S+\s*/g
  let next = 0

  function cut(words: number): ReturnType<Supply>[number] {
    const { title = '' } = articles[next % articles.length]!
    const found: string[] = []
    while (found.length < words) {
      const { lead = '', body = '' } = articles[next++ % articles.length]!
      found.push(...(`${lead}\n${body}\n`.match(word) ?? []))
    }
    return { title, body: found.slice(0, words).join('') }
  }
  return (count, words) => Array.from({ length: count }, () => cut(words))
}
