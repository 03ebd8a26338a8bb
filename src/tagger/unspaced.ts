// Sentences in scripts without spaces or capitals, such as Chinese, Japanese and Thai.

import { splitSentences } from '../text/sentences.ts'
import type { Token } from '../text/tokens.ts'

const UNSPACED = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}]/u
const TERMINALS = new Set('。!?;')
const CLOSERS = new Set('。!?"\')》】')
const QUOTES = new Set('"\'')
const NARROWEST_WRAP = 12

export function isUnspaced({ key }: Token): boolean {
  return UNSPACED.test(key)
}

/** `splitSentences`, which waits for a capital, with the breaks that these scripts have instead. */
export function splitAnySentences(source: string): Token[][] {
  const isWrapped = isHardWrapped(source)
  const sentences: Token[][] = []
  const openQuotes = new Set<string>()
  for (const tokens of splitSentences(source)) {
    const mayBreak = tokens.some(isUnspaced)
    let isComplete = false
    tokens.forEach((token, i) => {
      const before = tokens[i - 1]
      if (/\n/.test(source.slice(before?.end ?? token.start, token.start))) openQuotes.clear()
      // Straight quotation marks do not show which way they face, so all are counted instead.
      const opens = QUOTES.has(token.key) && !openQuotes.delete(token.key)
      if (opens) openQuotes.add(token.key)
      const closes = CLOSERS.has(token.key) && !opens
      if (!before || (mayBreak && ((isComplete && !closes) || isBreak(before, token)))) {
        sentences.push([])
      }
      sentences.at(-1)!.push(token)
      isComplete = TERMINALS.has(token.key) || (isComplete && closes)
    })
  }
  return sentences

  /** A space parts the clauses of a Chinese headline, and the sentences of Thai. */
  function isBreak(before: Token, token: Token): boolean {
    if (before.end === token.start) return false
    const gap = source.slice(before.end, token.start)
    if (gap.includes('\n')) return !isWrapped || /\n[^\n]*\n/.test(gap)
    return /[^\S\ufeff]/.test(gap) && isUnspaced(before) && isUnspaced(token)
  }
}

/** Wrapped lines are about equally long, and mostly stop short of any punctuation. */
function isHardWrapped(source: string): boolean {
  const lines = source
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
  const widest = lines.reduce((most, line) => Math.max(most, line.length), NARROWEST_WRAP)
  const full = lines.filter((line) => line.length > 0.7 * widest && /\p{L}$/u.test(line.slice(-2)))
  return full.length * 2 >= lines.length
}
