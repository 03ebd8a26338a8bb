import { expect, it } from 'vitest'
import { beamSearch, type Hypothesis } from './beam-search.ts'

/** After any prefix: token 7 with 0.5, token 8 with 0.1, the end with 0.4. */
async function advance(beam: Hypothesis[]) {
  const next = beam.flatMap(({ probability }, row) => [
    { beam: row, id: 7, probability: probability * 0.5 },
    { beam: row, id: 8, probability: probability * 0.1 },
  ])
  return { next, end: Float32Array.from(beam, ({ probability }) => probability * 0.4) }
}

it('keeps every hypothesis above the floor, with its probability of ending', async () => {
  const held = await beamSearch(1, { maxLength: 9, floor: 0.1 }, advance)
  expect(held.map(({ ids }) => ids)).toEqual([[7], [8], [7, 7], [7, 7, 7]])
  expect(held[2].parent).toBe(held[0])
  expect(held[2].endProbability).toBeCloseTo(0.25 * 0.4)
})

it('stops at the longest length, and remembers each root', async () => {
  const held = await beamSearch(2, { maxLength: 1, floor: 0.2 }, advance)
  expect(held.map(({ root, ids }) => [root, ids])).toEqual([
    [0, [7]],
    [1, [7]],
  ])
})
