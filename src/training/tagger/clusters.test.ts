import { expect, it } from 'vitest'
import { seeded } from '../random.ts'
import { clusterWords } from './clusters.ts'

it('puts words that share contexts together', () => {
  const random = seeded(1)
  // Words 0-3, 4-7 and 8-11 take turns, as three parts of speech might.
  const text = Int32Array.from({ length: 3000 }, (_, i) => 4 * (i % 3) + Math.floor(4 * random()))
  const clusters = clusterWords(text, 12, 3, 2).map(({ cluster }) => cluster)
  expect(new Set(clusters).size).toBe(3)
  expect(clusters).toEqual(clusters.map((_, word) => clusters[word - (word % 4)]))
})
