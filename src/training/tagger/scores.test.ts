import { expect, it } from 'vitest'
import { namesOf, spanF1, wordsOf } from './scores.ts'

const labels = (...tags) =>
  tags.map((entity) => ({ startsWord: !entity.startsWith('I'), pos: 'N', entity }))

it('counts a span only when both ends and the label are right', () => {
  const gold = [labels('B-PER', 'I-PER', 'B-LOC', 'B-ORG')]
  const found = [labels('B-PER', 'O', 'B-ORG', 'B-ORG')]
  expect(spanF1(gold, found, namesOf)).toBe(33.33)
  expect(spanF1(gold, found, wordsOf)).toBe(57.14)
})
