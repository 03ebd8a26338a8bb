import { expect, it } from 'vitest'
import { branchesAround } from './beam.ts'

const node = (parent, token, probability, endProbability = 0) => ({
  parent,
  token,
  probability,
  endProbability,
})
const outline = ({ token, chosen, children }) =>
  (chosen ? token.toUpperCase() : token) +
  (children.length > 0 ? `(${children.map(outline).join(' ')})` : '')

it('keeps a weak phrase’s path, its strongest rivals, and each rival up to its likely end', () => {
  const beam = [
    node(-1, 'a', 0.4, 0.1),
    node(-1, 'b', 0.2, 0.15),
    node(-1, 'c', 0.1),
    node(-1, 'd', 0.05),
    node(-1, 'e', 0.01),
    node(0, 'f', 0.2),
    node(0, 'g', 0.05),
    node(1, 'h', 0.02),
    node(4, 'i', 0.005),
  ]
  expect(outline(branchesAround(beam, 8))).toBe('(a(f) b c E(I))')
})
