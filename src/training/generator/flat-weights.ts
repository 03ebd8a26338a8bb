// The trained weights as one vector, so that clipping, Adam and averaging are a few ops each.

import * as tf from '@tensorflow/tfjs'
import { shapesOf, type Sizes, type WeightName, type Weights } from '../../generator/parameters.ts'
import type { Random } from '../random.ts'

/** The decoder starts out inclined to copy the token after the one it copied last. */
const FIRST_FOLLOW_BONUS = 3

function trainedShapes(sizes: Sizes): [WeightName, number[]][] {
  const shapes = Object.entries(shapesOf(sizes)) as [WeightName, number[]][]
  return shapes.filter(([name]) => name !== 'readEmbedding')
}

/** Glorot's uniform start for matrices, and zero for biases. */
export function initialWeights(
  sizes: Sizes,
  embeddings: Float32Array,
  random: Random,
): Float32Array {
  const parts = trainedShapes(sizes).map(([name, shape]) => {
    const values = new Float32Array(tf.util.sizeFromShape(shape))
    if (name === 'writtenEmbedding') return embeddings.subarray(0, values.length)
    if (name === 'followBias') return values.fill(FIRST_FOLLOW_BONUS)
    if (name.endsWith('Bias')) return values
    const limit = Math.sqrt(6 / (shape.at(-1)! + (shape.at(-2) ?? 1)))
    return values.map(() => (2 * random() - 1) * limit)
  })
  return Float32Array.from(parts.flatMap((part) => Array.from(part)))
}

export function unflatten(flat: tf.Tensor, readEmbedding: tf.Tensor, sizes: Sizes): Weights {
  const shapes = trainedShapes(sizes)
  const parts = tf.split(
    flat,
    shapes.map(([, shape]) => tf.util.sizeFromShape(shape)),
  )
  const trained = Object.fromEntries(
    shapes.map(([name, shape], i) => [name, tf.reshape(parts[i]!, shape)]),
  )
  return { ...trained, readEmbedding } as Weights
}
