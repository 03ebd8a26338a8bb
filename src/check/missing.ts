// The story's core subjects that its headline leaves out.

import { examined, total } from '../sources/scale.ts'
import type { Named } from '../story/candidate.ts'
import type { Range } from '../text/phrases.ts'
import { overlaps, type Pairing } from './pairing.ts'
import type { Term } from './terms.ts'

/** The least chance of being core. */
const CORE = 0.5
const MOST_MISSING = 3
/** The headline has a subject if it has this much of one mention, rare words counting more. */
const ENOUGH = 0.5

/** `subjects` are the story's tags when it is read without the headline, best first. */
export function missingSubjects(
  { headline, contentWords, rarityAt }: Pairing,
  terms: readonly Term[],
  subjects: readonly Named[],
): string[] {
  const echoes = terms.flatMap(({ mentions }) => mentions)
  const weightOf = (words: Range[]): number => total(words, ({ from }) => rarityAt(from))
  function isEchoed({ from, to }: Range): boolean {
    const words = contentWords({ from: headline.to + from, to: headline.to + to })
    const echoed = words.filter((word) => echoes.some((echo) => overlaps(echo, word)))
    return weightOf(echoed) >= ENOUGH * weightOf(words)
  }
  return subjects
    .filter(({ core = 0, ranges }) => core >= CORE && ranges.length > 0)
    .filter(({ ranges }) => !examined(ranges).some(isEchoed))
    .slice(0, MOST_MISSING)
    .map(({ text }) => text)
}
