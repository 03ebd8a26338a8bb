// A network's trained weights as one vector, so that clipping, Adam and averaging are a few ops each.

import * as tf from '@tensorflow/tfjs'
import { mapWeights, type FloatArray } from '../nn/weights.ts'
import type { Random } from './random.ts'

export type Shapes<Name extends string> = Record<Name, number[]>

/** Glorot's uniform start for matrices and zero for names that end in Bias, unless `given`. */
export function initialWeights<Name extends string>(
  shapes: Shapes<Name>,
  random: Random,
  given: Partial<Record<Name, ArrayLike<number>>> = {},
): Float32Array {
  const parts = mapWeights(shapes, (shape, name) => {
    const zeros = new Float32Array(tf.util.sizeFromShape(shape))
    const limit = Math.sqrt(6 / (shape.at(-1)! + (shape.at(-2) ?? 1)))
    return (
      given[name] ?? (name.endsWith('Bias') ? zeros : zeros.map(() => (2 * random() - 1) * limit))
    )
  })
  return Float32Array.from(
    Object.values<ArrayLike<number>>(parts).flatMap((part) => Array.from(part)),
  )
}

export function unflatten<Name extends string>(
  flat: tf.Tensor,
  shapes: Shapes<Name>,
): Record<Name, tf.Tensor> {
  const parts = tf.split(flat, Object.values<number[]>(shapes).map(tf.util.sizeFromShape))
  let part = 0
  return mapWeights(shapes, (shape) => tf.reshape(parts[part++]!, shape))
}

export async function readWeights<Name extends string>(
  flat: tf.Tensor,
  shapes: Shapes<Name>,
): Promise<Record<Name, FloatArray>> {
  const all = await flat.data<'float32'>()
  let end = 0
  return mapWeights(shapes, (shape) => ({
    shape,
    values: all.slice(end, (end += tf.util.sizeFromShape(shape))),
  }))
}
