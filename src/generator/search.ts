// Writes an article's phrases by beam search, one phrase a sequence, in every style at once.

import { beamSearch, type Hypothesis, type SearchLimits } from '../nn/beam-search.ts'
import type { Reading } from './reading.ts'
import { startWriter, type Glance } from './writer.ts'

export const LONGEST_PHRASE = 8

export interface Beam extends SearchLimits {
  width: number
}

/** The paper's width. */
export const FULL_BEAM: Beam = { width: 50, maxLength: LONGEST_PHRASE, floor: 2e-4 }
/** Enough for `auto`, whose ranker has other sources and makes little of the unlikeliest phrases. */
export const AUTO_BEAM: Beam = { width: 32, maxLength: LONGEST_PHRASE, floor: 2e-3 }

/** A hypothesis's root is its style. Each step adds to `trail`, which the caller frees. */
export async function searchPhrases(
  reading: Reading,
  { width, ...limits }: Beam,
  trail?: Glance[],
): Promise<Hypothesis[]> {
  const writer = startWriter(reading, width, trail)
  try {
    const roots = reading.generator.styles.length
    return await beamSearch(roots, limits, ({ length }) => writer.step(length))
  } finally {
    writer.dispose()
  }
}
