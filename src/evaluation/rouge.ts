// ROUGE (Lin 2004) as an F-measure, over the tokens that phrases are matched on: each Han character
// and each run of other letters or digits, without punctuation.

import { matchKey } from './scores.ts'

export const ROUGE_MEASURES = { rouge1: 'ROUGE-1', rouge2: 'ROUGE-2', rougeL: 'ROUGE-L' } as const

/** From 0 to 1. */
export type Rouge = Record<keyof typeof ROUGE_MEASURES, number>

export function rouge(summary: string, reference: string): Rouge {
  const [a, b] = [tokensOf(summary), tokensOf(reference)]
  return {
    rouge1: fMeasure(a, b, sharedCount),
    rouge2: fMeasure(bigramsOf(a), bigramsOf(b), sharedCount),
    rougeL: fMeasure(a, b, longestCommonSubsequence),
  }
}

function tokensOf(text: string): string[] {
  return matchKey(text).split(' ').filter(Boolean)
}

function bigramsOf(tokens: string[]): string[] {
  return tokens.slice(1).map((token, i) => `${tokens[i]} ${token}`)
}

function fMeasure(a: string[], b: string[], hits: (a: string[], b: string[]) => number): number {
  return (2 * hits(a, b)) / Math.max(1, a.length + b.length)
}

/** Each item of `b` can be matched once. */
function sharedCount(a: string[], b: string[]): number {
  const left = [...b]
  for (const item of a) if (left.includes(item)) left.splice(left.indexOf(item), 1)
  return b.length - left.length
}

function longestCommonSubsequence(a: string[], b: string[]): number {
  let above = new Int32Array(b.length + 1)
  for (const token of a) {
    const row = new Int32Array(b.length + 1)
    b.forEach((other, j) => {
      row[j + 1] = token === other ? above[j]! + 1 : Math.max(above[j + 1]!, row[j]!)
    })
    above = row
  }
  return above[b.length]!
}
