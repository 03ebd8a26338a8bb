import { expect, test } from 'vitest'
import { clusterCentres } from './density-peaks.ts'

const atAngle = (angle) => Float32Array.of(Math.cos(angle), Math.sin(angle))

test('gathers each dense group around its own centre, and stragglers to the nearest', () => {
  const offsets = [0, 0.01, -0.012, 0.1, -0.2, 0.35]
  const centres = clusterCentres(
    [0, 2].flatMap((middle) => offsets.map((by) => atAngle(middle + by * (1 + middle / 99)))),
  )
  expect(centres).toEqual([...offsets.map(() => 0), ...offsets.map(() => 6)])
})

test('takes one vector or none', () => {
  expect(clusterCentres([atAngle(0)])).toEqual([0])
  expect(clusterCentres([])).toEqual([])
})
