import { expect, it } from 'vitest'
import { bestLabels } from '../../tagger/chain.ts'
import { seeded } from '../random.ts'
import { trainChain } from './crf.ts'

const SCHEDULE = { epochs: 30, learningRate: 0.2, l1: 0.5, dropout: 0.1 }
const features = (...keys) => ({ length: keys.length, keys: Int32Array.from(keys) })
const train = (examples, schedule = SCHEDULE) =>
  trainChain([...examples, ...examples], 3, schedule, seeded(1))

it('learns a label that only the label before it gives away', () => {
  const chain = train([
    { features: features(1, 9), allowed: [[1], [1]] },
    { features: features(2, 9), allowed: [[2], [2]] },
  ])
  expect(bestLabels(chain, features(1, 9))).toEqual([1, 1])
  expect(bestLabels(chain, features(2, 9))).toEqual([2, 2])
})

it('settles on the label that partly labelled examples agree on', () => {
  const chain = train([
    { features: features(1), allowed: [[0, 2]] },
    { features: features(1), allowed: [[1, 2]] },
  ])
  expect(bestLabels(chain, features(1))).toEqual([2])
})

it('stores no weight that the L1 term outweighs', () => {
  const chain = train([{ features: features(1), allowed: [[1]] }], { ...SCHEDULE, l1: 1000 })
  expect(chain.weights.keys).toHaveLength(0)
})
