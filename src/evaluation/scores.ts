// Scores a ranked list of phrases against the editors' tags. Matching is deliberately stricter than
// the engine's own idea of one tag, and uses no model, so that any system can be scored alike.

import { FIELDS, type TaggedArticle } from '../text/article.ts'
import { fold } from '../text/fold.ts'

export interface Overlap {
  precision: number
  recall: number
  f1: number
}

export const MEASURES = {
  allF1At5: 'all F1@5',
  presentF1At5: 'present F1@5',
  presentF1At10: 'present F1@10',
  absentRecallAt10: 'absent R@10',
} as const
export type Measure = keyof typeof MEASURES

/** From 0 to 1. A measure is undefined for an article without tags of its kind. */
export type ArticleScores = Record<Measure, number | undefined>

const MATCH_TOKEN = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu

/** Two phrases match when their keys are equal. */
export function matchKey(phrase: string): string {
  return (fold(phrase).match(MATCH_TOKEN) ?? []).map(withoutFinalS).join(' ')
}

function withoutFinalS(token: string): string {
  return /^[a-z\d]{3,}s$/.test(token) ? token.slice(0, -1) : token
}

/** Compares the first `k` distinct predictions (by default all) with the gold phrases. */
export function overlap(predicted: string[], gold: string[], k?: number): Overlap | undefined {
  const goldKeys = new Set(distinctKeys(gold))
  if (goldKeys.size === 0) return undefined
  const keys = distinctKeys(predicted).slice(0, k)
  const hits = keys.filter((key) => goldKeys.has(key)).length
  const asked = k ?? keys.length
  return {
    precision: asked === 0 ? 0 : hits / asked,
    recall: hits / goldKeys.size,
    f1: (2 * hits) / (asked + goldKeys.size),
  }
}

export function scoreArticle(article: TaggedArticle, predicted: string[]): ArticleScores {
  const { present, absent } = splitByPresence(article, predicted)
  return {
    allF1At5: overlap(predicted, article.keyphrases, 5)?.f1,
    presentF1At5: overlap(...present, 5)?.f1,
    presentF1At10: overlap(...present, 10)?.f1,
    absentRecallAt10: overlap(...absent, 10)?.recall,
  }
}

/** Present means contiguous in the title, the lead or the body. */
export function splitByPresence(
  article: TaggedArticle,
  predicted: string[],
): Record<'present' | 'absent', [predicted: string[], gold: string[]]> {
  const text = FIELDS.map((field) => ` ${matchKey(article[field] ?? '')} `).join('|')
  const isPresent = (phrase: string): boolean => text.includes(` ${matchKey(phrase)} `)
  const isAbsent = (phrase: string): boolean => !isPresent(phrase)
  const gold = article.keyphrases
  return {
    present: [predicted.filter(isPresent), gold.filter(isPresent)],
    absent: [predicted.filter(isAbsent), gold.filter(isAbsent)],
  }
}

function distinctKeys(phrases: string[]): string[] {
  return [...new Set(phrases.map(matchKey))].filter((key) => key !== '')
}
