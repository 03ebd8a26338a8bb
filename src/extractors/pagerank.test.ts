import { expect, test } from 'vitest'
import { pageRank } from './pagerank.ts'

const graphOf = (...nodes) => nodes.map((edges) => new Map(edges))
const closeTo = (values) => values.map((value) => expect.closeTo(value, 4))

test('converges to the stationary distribution of a weighted star', () => {
  const hub = (0.05 + 0.85) / 1.85
  const star = graphOf(
    [
      [1, 3],
      [2, 1],
    ],
    [[0, 1]],
    [[0, 1]],
  )
  expect([...pageRank(star)]).toEqual(
    closeTo([hub, 0.05 + 0.85 * 0.75 * hub, 0.05 + 0.85 * 0.25 * hub]),
  )
})

test('follows the teleport weights where there are no edges', () => {
  expect([...pageRank(graphOf([], []), [3, 1])]).toEqual(closeTo([0.75, 0.25]))
})

test('takes an empty graph', () => {
  expect(pageRank([])).toHaveLength(0)
})
