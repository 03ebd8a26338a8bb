// Writes an article's phrases by beam search, one phrase a sequence, in every style at once.

import * as tf from '@tensorflow/tfjs-core'
import {
  beamSearch,
  type Hypothesis,
  type SearchLimits,
  type Selection,
} from '../nn/beam-search.ts'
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
  // A step needs nothing from the host, and a GPU is slow to answer, so there the steps run ahead
  // at full width. The rows that the search would have dropped only ever rank below those it keeps.
  const stepsAtOnce = tf.getBackend() === 'webgpu' ? LONGEST_PHRASE + 1 : 1
  const writer = startWriter(reading, width, trail)
  let ahead: Selection[] = []
  try {
    return await beamSearch(reading.generator.styles.length, limits, async ({ length }) => {
      if (ahead.length === 0) {
        for (let i = 0; i < stepsAtOnce; i++) writer.step(i === 0 ? length : width)
        ahead = await writer.read()
      }
      const { next, end } = ahead.shift()!
      return { next: next.filter(({ beam }) => beam < length), end }
    })
  } finally {
    writer.dispose()
  }
}
