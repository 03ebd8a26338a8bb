import { expect, it } from 'vitest'
import { poolPeaks } from './pooling.ts'

it('keeps the peaks when weights are merged', () => {
  expect([...poolPeaks(Float32Array.of(1, 0, 2, 7, 5), 2)]).toEqual([2, 7])
})
