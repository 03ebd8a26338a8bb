// The network works on folded, simplified keys. A headline is shown in the writer's own characters.

import type { TaggedToken } from '../tagger/labels.ts'
import { needsSpace } from './guard.ts'
import type { Word } from './words.ts'

export interface Speller {
  canSpell: (key: string) => boolean
  /** Each word with the space that it needs before it, if any. */
  spell: (keys: readonly string[]) => string[]
}

const HAN = /\p{sc=Han}/gu
/** A line break or an invisible character inside a word. */
const GAP = /[\s\p{Cf}]/gu
const FULL_WIDTH = new Map(
  Object.entries({ ',': '，', ':': '：', ';': '；', '?': '？', '!': '！', '(': '（', ')': '）' }),
)
/** Past this share of characters that differ from their simplified form, a text is traditional. */
const TRADITIONAL_SHARE = 0.05

export function spellerOf(
  text: string,
  tokens: readonly TaggedToken[],
  words: readonly Word[],
): Speller {
  const end = words.at(-1)!.end
  const han = tokens.filter((token) => token.end <= end && token.key.match(HAN))
  const characters = new Map(han.map((token) => [token.key, token.text]))
  const isTraditional =
    han.filter((token) => token.key !== token.text).length > TRADITIONAL_SHARE * han.length
  const typed = new Map(
    words.toReversed().map((word) => [word.key, text.slice(word.start, word.end).replace(GAP, '')]),
  )

  return {
    // The traditional form of a character is known only if the text has it.
    canSpell: (key) =>
      !isTraditional || (key.match(HAN) ?? []).every((each) => characters.has(each)),

    spell(keys) {
      let quotes = 0
      return keys.map((key, i) => {
        if (key === '"') return quotes++ % 2 === 0 ? '“' : '”'
        const own =
          FULL_WIDTH.get(key) ??
          typed.get(key) ??
          key.replace(HAN, (each) => (isTraditional ? characters.get(each)! : each))
        return needsSpace(keys[i - 1], key) ? ` ${own}` : own
      })
    },
  }
}
