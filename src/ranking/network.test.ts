import * as tf from '@tensorflow/tfjs-core'
import { describe, expect, it } from 'vitest'
import { activateWasm } from '../nn/backends/wasm.ts'
import { openArena } from '../nn/kernels/wasm/arena.ts'
import { keepAll } from '../nn/layers.ts'
import { mapWeights, storeArray, uploadWeights } from '../nn/weights.ts'
import { openScorer, scoreLogits, scorerShapes } from './network.ts'

const columns = Array.from({ length: 37 }, (_, i) => `feature.${i}`)
const waves = (length: number) => Float32Array.from({ length }, (_, i) => Math.sin(i * i) / 4)
const weights = mapWeights(scorerShapes(columns.length), (shape) =>
  storeArray({ shape, values: waves(tf.util.sizeFromShape(shape)) }, 'int8'),
)
const score = openScorer({ columns, weights }, await openArena())

describe('a scorer', () => {
  it.each([1, 7, 900])('gives %i phrases the chances that its tfjs form does', async (rows) => {
    await activateWasm()
    const values = waves(rows * columns.length)
    const features = tf.tensor2d(values, [rows, columns.length])
    const expected = await tf.sigmoid(scoreLogits(uploadWeights(weights), features, keepAll)).data()
    const chances = score({ columns, values }).flatMap(({ score, core }) => [score, core])
    expect(chances).toEqual(Array.from(expected, (chance) => expect.closeTo(chance, 3)))
  })

  it('refuses features that it was not fitted to', () => {
    const table = { columns: [...columns].reverse(), values: waves(columns.length) }
    expect(() => score(table)).toThrow(/other features/)
  })
})
