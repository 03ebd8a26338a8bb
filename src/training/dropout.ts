// Seeded dropout with one mask for all the steps of a sequence (Gal and Ghahramani 2016), which is
// also far cheaper to draw than one for each step.

import * as tf from '@tensorflow/tfjs'
import type { Dropout } from '../nn/layers.ts'
import type { Random } from './random.ts'

/** Masks are cut from one pool of draws, at a random place each time. */
const POOL_SIZE = 2 ** 14

/** A tensor of rank 3 is taken as [batch, time, features]. */
export function dropoutOf(rate: number, random: Random): Dropout {
  const pool = new Float32Array(POOL_SIZE).map(() => (random() < rate ? 0 : 1 / (1 - rate)))
  return <T extends tf.Tensor>(x: T): T => {
    const width = x.shape.at(-1)!
    const shape = x.rank === 3 ? [x.shape[0]!, 1, width] : x.shape
    const mask = new Float32Array(tf.util.sizeFromShape(shape))
    for (let row = 0; row < mask.length; row += width) {
      const from = Math.floor(random() * (POOL_SIZE - width))
      mask.set(pool.subarray(from, from + width), row)
    }
    return tf.mul(x, tf.tensor(mask, shape))
  }
}
