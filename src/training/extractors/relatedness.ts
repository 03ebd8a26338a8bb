// Trains the title LSTM and its head. With whole-number ratings, their KL loss is the cross-entropy.

import * as tf from '@tensorflow/tfjs'
import { vectorOf, type Embedding } from '../../extractors/lexicon.ts'
import {
  RATINGS,
  ratingLogits,
  relatednessShapes,
  type RelatednessWeight,
} from '../../extractors/relatedness.ts'
import { mapWeights, storeArray, type StoredArray } from '../../nn/weights.ts'
import { initialWeights, readWeights, unflatten } from '../flat-weights.ts'
import { seeded, shuffled } from '../random.ts'
import { train } from '../trainer.ts'
import type { Bags } from './bags.ts'
import { deriveRatings, type Rated } from './ratings.ts'

const BATCH_SIZE = 32
const PLAN = { rate: 0.002, epochs: 4 }
const DEV_STRIDE = 12

export async function fitRelatedness(
  { identities, bags }: Bags,
  embedding: Embedding,
  seed: number,
): Promise<Record<RelatednessWeight, StoredArray>> {
  const shapes = relatednessShapes(embedding.width)
  const vectors: Float32Array[] = []
  const vector = (id: number): Float32Array =>
    (vectors[id] ??= vectorOf(embedding, identities[id]!))
  const dev = deriveRatings(
    bags.filter((_, i) => i % DEV_STRIDE === 0),
    seeded(seed),
  )
  const taught = bags.filter((_, i) => i % DEV_STRIDE !== 0)
  let best!: Record<RelatednessWeight, StoredArray>

  function meanLoss(flat: tf.Tensor, batch: Rated[]): tf.Scalar {
    const height = Math.max(...batch.map(({ words }) => words.length))
    const pairings = batch.map(({ title, words }) => ({
      title: Array.from(title, vector),
      words: words.map(vector),
    }))
    const targets = new Float32Array(batch.length * height * RATINGS)
    batch.forEach(({ ratings }, i) =>
      ratings.forEach((rating, j) => (targets[(i * height + j) * RATINGS + rating] = 1)),
    )
    const logits = ratingLogits(unflatten(flat, shapes), pairings, height)
    const count = batch.reduce((sum, { words }) => sum + words.length, 0)
    return tf.div(tf.sum(tf.mul(tf.logSoftmax(logits), tf.tensor(targets, logits.shape))), -count)
  }

  await train<Rated[]>(
    {
      initialWeights: (random) => initialWeights(shapes, random, summingStart(embedding.width)),
      batches(random) {
        const order = shuffled(deriveRatings(taught, random), random)
        const length = Math.ceil(order.length / BATCH_SIZE)
        return Array.from({ length }, (_, i) => order.slice(i * BATCH_SIZE, (i + 1) * BATCH_SIZE))
      },
      loss: meanLoss,
      async devLoss(flat) {
        const loss = tf.tidy(() => meanLoss(flat, dev))
        return (await loss.data().finally(() => loss.dispose()))[0]!
      },
      async keep(flat) {
        best = mapWeights(await readWeights(flat, shapes), (array) => storeArray(array, 'int8'))
      },
    },
    { ...PLAN, seed },
  )
  return best
}

/**
 * The LSTM starts out adding up the title's vectors, and the head taking their dot product with the
 * word's. A few thousand titles are too few to learn that from a random start.
 */
function summingStart(width: number): Partial<Record<RelatednessWeight, Float32Array>> {
  const shapes = relatednessShapes(width)
  const fill = (
    [rows, columns]: number[],
    at: (row: number, column: number) => number,
  ): Float32Array =>
    new Float32Array(rows! * columns!).map((_, i) => at(Math.floor(i / columns!), i % columns!))
  return {
    titleInput: fill(shapes.titleInput, (row, column) => (column === 3 * width + row ? 0.2 : 0)),
    titleBias: new Float32Array(4 * width).fill(4, 0, 3 * width),
    titleRecurrent: fill(shapes.titleRecurrent, () => 0),
    productWeight: fill(shapes.productWeight, (_, column) => (column % 8) / width),
  }
}
