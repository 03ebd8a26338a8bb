import { expect, test } from 'vitest'
import { inferTopics, topicDifference } from '../../extractors/topics.ts'
import { seeded } from '../random.ts'
import { fitTopics } from './lda.ts'

const WORDS = ['goal', 'match', 'coach', 'bank', 'rate', 'loan']
const documents = Array.from({ length: 40 }, (_, d) =>
  Int32Array.from({ length: 12 }, (_, i) => 3 * (d % 2) + (i % 3)),
)
const lexicon = {
  rows: new Map(WORDS.map((word, row) => [word, row])),
  topics: fitTopics(documents, WORDS.length, 2, seeded(1)),
}
const infer = (...words) =>
  inferTopics(
    words.map((identity) => ({ identity, places: [0, 1] })),
    lexicon,
  )

test('gives new texts on two subjects opposite mixtures', () => {
  expect(
    Math.abs(infer('goal', 'coach').mixture[0] - infer('bank', 'loan').mixture[0]),
  ).toBeGreaterThan(0.9)
})

test('finds the word from another topic the most different, and an unknown word average', () => {
  const [goal, , , bank, unknown] = topicDifference(
    infer('goal', 'match', 'coach', 'bank', 'zebra'),
  )
  expect(bank).toBe(1)
  expect(unknown).toBeCloseTo((3 * goal + bank) / 4, 2)
})
