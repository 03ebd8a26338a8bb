// Which of the ranked phrases a request gets.

import { topOfEachKind, worthShowing } from '../ranking/cut.ts'
import type { Named } from '../story/candidate.ts'
import type { InspectOptions } from './api.ts'

/** A phrase that is right less often than this wastes the editor's glance. */
const LEAST_SCORE = 0.03

export interface Listing {
  listed: Named[]
  /** How many of them, from the first, are in the default list. */
  recommended: number
}

export function listPhrases(ranked: Named[], { top, runnersUp = 0 }: InspectOptions): Listing {
  const best = worthShowing(ranked)
  const rest = ranked.slice(best.length).filter(({ score }) => score >= LEAST_SCORE)
  const listed =
    top === undefined ? [...best, ...topOfEachKind(rest, runnersUp)] : topOfEachKind(ranked, top)
  return { listed, recommended: listed.filter((phrase) => best.includes(phrase)).length }
}
