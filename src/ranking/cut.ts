// Where a ranked list stops.

import { total } from '../sources/scale.ts'
import { isPresent } from '../story/candidate.ts'

/** Publishers give an article about this many tags. */
const USUAL_TAGS = 4.5
/** How many of a story's core tags no source offers, as a rule. */
const UNOFFERED_CORE = 0.5
/** A tag costs one click to delete, so a short list goes on while its tags stand a fair chance. */
const FULL_LISTS = [
  { length: 3, score: 0.1 },
  { length: 5, score: 0.3 },
  { length: 7, score: 0.4 },
]
export const MOST_SHOWN = 10

/**
 * The start of a ranked list that is best in expectation, if scores are chances: by desk F
 * where the phrases have a chance of being core, and otherwise by F1 against a publisher's tags.
 */
export function worthShowing<Phrase extends { score: number; core?: number }>(
  ranked: readonly Phrase[],
): Phrase[] {
  const coreOf = ({ score, core = score ** 2 }: Phrase): number => core
  const isGraded = ranked.some(({ core }) => core !== undefined)
  const allCore = total(ranked.slice(0, 2 * MOST_SHOWN), coreOf) + UNOFFERED_CORE
  let [hits, coreHits] = [0, 0]
  const expected = ranked.slice(0, MOST_SHOWN).map((phrase, i) => {
    hits += phrase.score
    coreHits += coreOf(phrase)
    if (!isGraded) return hits / (i + 1 + USUAL_TAGS)
    return 1 / ((i + 1) / hits + allCore / coreHits)
  })
  const best = expected.indexOf(Math.max(...expected)) + 1
  const fair = FULL_LISTS.map(
    (full) => ranked.slice(0, full.length).filter(({ score }) => score >= full.score).length,
  )
  return ranked.slice(0, isGraded ? Math.max(best, ...fair) : best)
}

/** The first `top` present and `top` absent phrases, still in one ranked list. */
export function topOfEachKind<Phrase extends { ranges: unknown[] }>(
  ranked: readonly Phrase[],
  top: number,
): Phrase[] {
  const taken = { present: 0, absent: 0 }
  return ranked.filter((phrase) => taken[isPresent(phrase) ? 'present' : 'absent']++ < top)
}
