import { expect, it } from 'vitest'
import { poolRows } from './pooling.ts'

it('keeps each column’s peaks when rows are merged', () => {
  const weights = Float32Array.of(1, 0, 0, 2, 0, 0, 5, 1, 0, 7)
  expect([...poolRows(weights, 2, 2)]).toEqual([1, 2, 5, 7])
})
