// Reads the attention arrays of an inspection.

import type { Article, TaggedToken, TitleAttention, TitleRelatedness } from '../../engine/api.ts'
import { textOf } from '../../text/phrases.ts'
import { wordsOf } from './words.ts'

export function peakOf(weights: Float32Array): number {
  return weights.reduce((peak, weight) => Math.max(peak, weight), 0)
}

/** The two ends of a colour scale for these weights: from zero, unless all lie well above it. */
export function extentOf(weights: Float32Array): [floor: number, peak: number] {
  const peak = peakOf(weights)
  const least = weights.reduce((floor, weight) => Math.min(floor, weight), peak)
  return [least > peak / 20 ? least : 0, peak]
}

/** How much each token of the article attends to one token of the title. */
export function attentionTo(attention: TitleAttention, column: number): Float32Array {
  const { contextToTitle, titleToContext, titleLength } = attention
  return titleToContext.map((_, row) => contextToTitle[row * titleLength + column]!)
}

/** The token that the title picks out most, below itself. */
export function mostPickedRow({ titleToContext, titleLength }: TitleAttention): number {
  return titleLength + indexOfPeak(titleToContext.subarray(titleLength))
}

/** The title token in focus: the chosen one, or else the one that the most picked token attends to. */
export function columnOf(attention: TitleAttention, chosen = attention.titleLength): number {
  const { contextToTitle, titleLength } = attention
  if (chosen < titleLength) return chosen
  const start = mostPickedRow(attention) * titleLength
  return indexOfPeak(contextToTitle.subarray(start, start + titleLength))
}

/** Each token's relatedness to the title: its word's, or zero where that is no content word. */
export function relatednessByToken(
  tokens: readonly TaggedToken[],
  { words }: TitleRelatedness,
): Float32Array {
  const tokenAt = new Map(tokens.map(({ field, start }, i) => [field + start, i]))
  const weights = new Float32Array(tokens.length)
  for (const { spans, relatedness } of words) {
    for (const { field, start, end } of spans) {
      let i = tokenAt.get(field + start)!
      while (tokens[i]?.field === field && tokens[i]!.end <= end) weights[i++] = relatedness
    }
  }
  return weights
}

function indexOfPeak(weights: Float32Array): number {
  return weights.indexOf(peakOf(weights))
}

export interface WeightedWord {
  key: string
  text: string
  weight: number
}

/** Each distinct word with its weight summed over its tokens and occurrences, heaviest first. */
export function weightByWord(
  article: Article,
  tokens: readonly TaggedToken[],
  weights: Float32Array,
): WeightedWord[] {
  const sums = new Map<string, WeightedWord>()
  for (const word of wordsOf(tokens)) {
    const key = tokens
      .slice(word.from, word.to)
      .map((token) => token.key)
      .join(' ')
    if (!sums.has(key)) sums.set(key, { key, text: textOf(article, word), weight: 0 })
    for (let i = word.from; i < word.to; i++) sums.get(key)!.weight += weights[i]!
  }
  return [...sums.values()].sort((a, b) => b.weight - a.weight)
}
