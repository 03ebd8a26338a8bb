import { expect, test } from 'vitest'
import { anchorOf } from './prompt.ts'

const places = Int32Array.of(5, 6, 7, 6, 8, 6)

test.each([
  ['is nowhere before a word of the text is written', [9], -1],
  ['starts at a word’s first place', [6], 1],
  ['follows a run of copied words', [8, 6], 5],
  ['moves on rather than back', [7, 9, 6], 3],
  ['stays put over a word that the text lacks', [7, 9], 2],
])('the anchor %s', (_, ids, place) => {
  expect(anchorOf({ ids, places })).toBe(place)
})
