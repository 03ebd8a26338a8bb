import fc from 'fast-check'
import { expect, it } from 'vitest'
import { bestLabels } from './chain.ts'
import { tableOf } from './table.ts'

const LABELS = [0, 1, 2]
const weights = (length) =>
  fc.array(fc.integer({ min: -40, max: 40 }), { minLength: length, maxLength: length })

it('finds a path that no other path beats', () => {
  const property = fc.property(
    fc.array(weights(3), { maxLength: 5 }),
    weights(9),
    (units, links) => {
      const score = (path) =>
        path.reduce(
          (sum, label, i) => sum + units[i][label] + (i ? links[path[i - 1] * 3 + label] : 0),
          0,
        )
      const paths = units.reduce(
        (all) => all.flatMap((path) => LABELS.map((label) => [...path, label])),
        [[]],
      )
      const chain = {
        labelCount: 3,
        weights: tableOf(units.entries()),
        transitions: Int8Array.from(links),
      }
      const found = bestLabels(chain, { length: units.length, keys: Int32Array.from(units.keys()) })
      expect(score(found)).toBe(Math.max(...paths.map(score)))
    },
  )
  fc.assert(property, { seed: 1 })
})
