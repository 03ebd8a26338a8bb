import fc from 'fast-check'
import { expect, it } from 'vitest'
import { carryOver, editBetween, isRewrite } from './edits.ts'

it('carries a stretch over an edit only onto the same text', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' '), maxLength: 12 })
  fc.assert(
    fc.property(text, text, (before, after) => {
      const pairs = Array.from(before.slice(1), (_, start) => ({
        start,
        end: start + 2,
        text: before.slice(start, start + 2),
      }))
      for (const { start, end, text } of carryOver(pairs, editBetween(before, after))) {
        expect(after.slice(start, end)).toBe(text)
      }
    }),
    { seed: 1, numRuns: 500 },
  )
})

it('shifts the stretches after an edit and drops the one it touched', () => {
  const words = [0, 4, 9].map((start) => ({ start, end: start + 3 }))
  expect(carryOver(words, editBetween('giá vàng cao', 'giá vXXàng cao'))).toEqual([
    { start: 0, end: 3 },
    { start: 11, end: 14 },
  ])
})

it('tells a replaced text from an extended one', () => {
  expect(isRewrite([['Giá vàng tăng.', 'Giá xăng giảm.']])).toBe(true)
  expect(isRewrite([['Giá vàng', 'Giá vàng tăng mạnh trong phiên sáng']])).toBe(false)
})
