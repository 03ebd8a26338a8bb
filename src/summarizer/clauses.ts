// A text's words as clauses and sentences, and a headline's words in the text. Ranges and places
// count words.

import type { Range } from '../text/phrases.ts'
import { isLexical, type Word } from './words.ts'

/** How many words on either side count as neighbours. */
const NEAR = 6
const CLAUSE_BREAK = /^[,。;:?!]$/
/** Particles, pronouns, prepositions, conjunctions and adverbs claim nothing. */
const FUNCTION_WORD = /^[urpcdyx]/

export function clauseAt(words: readonly Word[], place: number): Range {
  const { from, to } = sentenceAt(words, place)
  const breaks = (at: number): boolean => CLAUSE_BREAK.test(words[at]!.key)
  const clause = { from: place, to: place }
  while (clause.from > from && !breaks(clause.from - 1)) clause.from--
  while (clause.to < to && !breaks(clause.to)) clause.to++
  return clause
}

export function sentenceAt(words: readonly Word[], place: number): Range {
  const isSame = ({ sentence }: Word): boolean => sentence === words[place]!.sentence
  return { from: words.findIndex(isSame), to: words.findLastIndex(isSame) + 1 }
}

export function textOf(words: readonly Word[], { from, to }: Range): string {
  return words
    .slice(from, to)
    .map(({ key }) => key)
    .join('')
}

export function isContent({ key, pos }: Word): boolean {
  return /\d/.test(key) || (isLexical(key) && !FUNCTION_WORD.test(pos))
}

export function isIn({ from, to }: Range, place: number): boolean {
  return place >= from && place < to
}

/** Where each word of a headline comes from: the place that shares most of its neighbours, or -1. */
export function placesOf(keys: readonly string[], words: readonly Word[]): number[] {
  return keys.map((key, i) => {
    let [best, bestSupport] = [-1, -1]
    words.forEach((word, place) => {
      if (word.key !== key) return
      const near = words.slice(Math.max(0, place - NEAR), place + NEAR + 1).map((each) => each.key)
      const adjacent = [-1, 1].filter((step) => keys[i + step] === words[place + step]?.key)
      const support = 2 * adjacent.length + keys.filter((each) => near.includes(each)).length
      if (support > bestSupport) [best, bestSupport] = [place, support]
    })
    return best
  })
}
