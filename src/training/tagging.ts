// Trains the two parts that make a default list, a generator and a ranker, on one course.

import type { Reader } from '../languages/language.ts'
import { decodeRanker } from '../ranking/file.ts'
import { tuneGenerator, type Tuning } from './generator/part.ts'
import { byLot, type Course } from './lessons.ts'
import { trainRanker } from './ranker/part.ts'
import type { Run } from './run.ts'

/** The share of the lessons that the generator meets only once the ranker has learned from them. */
const HELD_OUT = 0.2
const LAST_STAGE = { epochs: 1, rateShare: 0.5 }

export async function trainTagging(
  run: Run,
  start: { generator: Uint8Array; ranker?: Uint8Array },
  course: Course,
  reader: Reader,
  tuning: Tuning,
): Promise<Record<'generator' | 'ranker', Uint8Array>> {
  const [heldOut, train] = byLot(course.train, HELD_OUT)
  const { dev } = course
  const first = await tuneGenerator(run, start.generator, { train, dev }, reader, tuning)
  const last = { ...tuning, epochs: LAST_STAGE.epochs, rate: tuning.rate * LAST_STAGE.rateShare }
  const startRanker = start.ranker && decodeRanker(start.ranker)
  return {
    generator: await tuneGenerator(run, first, course, reader, last),
    ranker: await trainRanker(run, first, { train, heldOut, dev }, reader, startRanker),
  }
}
