// The summariser reads and writes whole words, so that a name or a number is never cut.

import type { TaggedToken } from '../tagger/labels.ts'
import type { Passage } from './features.ts'

export interface Word {
  /** Its tokens' keys, joined. */
  key: string
  pos: string
  sentence: number
  start: number
  end: number
}

/** What changes the value of the digits before it: 4亿, 50多万, 0.35%. */
const MAGNITUDE = /^[多余十百千万亿%‰]$/

/** The segmenter's words, except that a number takes in its magnitude and leaves out its unit. */
export function toWords(tokens: readonly TaggedToken[]): Word[] {
  const words: Word[] = []
  let inNumber = false
  for (const { key, shape, pos, sentence, start, end, startsWord } of tokens) {
    const last = words.at(-1)
    const scales: boolean = inNumber && MAGNITUDE.test(key) && (pos === 'm' || shape === 'symbol')
    if (last && (scales || (!startsWord && !inNumber && shape !== 'symbol'))) {
      last.key += key
      last.end = end
    } else {
      words.push({ key, pos, sentence, start, end })
    }
    inNumber = scales || shape === 'number'
  }
  return words
}

export function toPassage(words: readonly Word[]): Passage {
  return { keys: words.map(({ key }) => key), pos: words.map(({ pos }) => pos) }
}

/** Punctuation and figures have no word vector. */
export function isLexical(key: string): boolean {
  return /^\p{L}/u.test(key)
}
