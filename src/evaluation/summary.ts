// The scores of many articles as the figures that are reported: means times 100, with intervals.

import type { TaggedArticle } from '../text/article.ts'
import { bootstrap, estimateMean, type Estimate } from './bootstrap.ts'
import { matchKey, MEASURES, overlap, type ArticleScores, type Measure } from './scores.ts'

/** A shown tag's score, and whether the editors had chosen that tag. */
export interface Outcome {
  score: number
  isHit: boolean
}

/** How good the default list is, the one that an editor sees. */
export interface ShownScores {
  f1: number | undefined
  outcomes: Outcome[]
}

export const SHOWN_MEASURES = {
  shownF1: 'default list F1',
  calibrationError: 'calibration error',
} as const

/** A measure is undefined when no article has tags of its kind. */
export type Summary<Name extends string = Measure> = Record<Name, Estimate | undefined>

const BINS = 10

export function summarizeScores(scores: readonly ArticleScores[]): Summary {
  const entries = (Object.keys(MEASURES) as Measure[]).map((measure) => [
    measure,
    percent(estimateMean(scores.map((article) => article[measure]))),
  ])
  return Object.fromEntries(entries) as Summary
}

export function scoreShown(
  { keyphrases: gold }: TaggedArticle,
  shown: readonly { text: string; score?: number }[],
): ShownScores {
  const goldKeys = new Set(gold.map(matchKey))
  const texts = shown.map(({ text }) => text)
  const f1 = overlap(texts, gold)?.f1
  const outcomes = shown.map(({ text, score = 0 }) => ({
    score,
    isHit: goldKeys.has(matchKey(text)),
  }))
  return { f1, outcomes: f1 === undefined ? [] : outcomes }
}

export function summarizeShown(
  scores: readonly ShownScores[],
): Summary<keyof typeof SHOWN_MEASURES> {
  const lists = scores.map(({ outcomes }) => outcomes).filter((list) => list.length > 0)
  return {
    shownF1: percent(estimateMean(scores.map(({ f1 }) => f1))),
    calibrationError: percent(bootstrap(lists, calibrationError)),
  }
}

/** Expected calibration error: how far scores are from the share of hits, in bins of equal width. */
export function calibrationError(lists: readonly Outcome[][]): number {
  const gaps = new Float64Array(BINS)
  let count = 0
  for (const list of lists) {
    for (const { score, isHit } of list) {
      gaps[Math.min(Math.floor(score * BINS), BINS - 1)]! += score - Number(isHit)
    }
    count += list.length
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / (count || 1)
}

function percent(estimate: Estimate | undefined): Estimate | undefined {
  if (!estimate) return undefined
  const { value, low, high, count } = estimate
  return { value: value * 100, low: low * 100, high: high * 100, count }
}
