import { expect, it } from 'vitest'
import { scoreShown, summarizeScores, summarizeShown } from './summary.ts'

it('averages each measure, times 100, over the articles that have it', () => {
  const summary = summarizeScores([{ allF1At5: 0.2, presentF1At5: 0.5 }, { allF1At5: 0.6 }])
  expect(summary.allF1At5).toMatchObject({ value: 40, count: 2 })
  expect(summary.presentF1At5).toEqual({ value: 50, low: 50, high: 50, count: 1 })
  expect(summary.absentRecallAt10).toBeUndefined()
})

it('gives the same interval each time, as wide as theory says', () => {
  const scores = Array.from({ length: 400 }, (_, i) => ({ allF1At5: i % 2 }))
  const { low, high } = summarizeScores(scores).allF1At5
  // 1.96 standard errors of 2.5 on either side of 50
  expect(low).toBeCloseTo(45.1, 0)
  expect(high).toBeCloseTo(54.9, 0)
  expect(summarizeScores(scores).allF1At5).toMatchObject({ low, high })
})

it('measures the default list and how far its scores are from its hits', () => {
  const shown = Object.entries({ A: 1, b: 0.9, c: 0.2, d: 0.2 }).map(([text, score]) => ({
    text,
    score,
  }))
  const scores = [['a', 'c'], []].map((keyphrases) => scoreShown({ keyphrases }, shown))
  const { shownF1, calibrationError } = summarizeShown(scores)
  expect(shownF1.value).toBeCloseTo(400 / 6)
  expect(calibrationError.value).toBeCloseTo((100 * (0.9 + 0.6)) / 4)
})
