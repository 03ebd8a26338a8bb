// Fits the ranker's network to labelled candidates, on the backend in use. Its loss is the log loss,
// so the scores come out as probabilities.

import * as tf from '@tensorflow/tfjs'
import { keepAll, type Dropout } from '../../nn/layers.ts'
import { mapWeights, storeArray, type StoredArray } from '../../nn/weights.ts'
import { scoreLogits, scorerShapes, toMatrix, type ScorerWeight } from '../../ranking/network.ts'
import { dropoutOf } from '../dropout.ts'
import { initialWeights, readWeights, unflatten } from '../flat-weights.ts'
import { shuffled } from '../random.ts'
import { train } from '../trainer.ts'

export interface LabelledRow {
  features: readonly number[]
  isTag: boolean
  /** How much it counts in the loss. */
  weight: number
}

export type StoredScorer = Record<ScorerWeight, StoredArray>

const BATCH_SIZE = 1024
const DROPOUT = 0.1
const PLAN = { rate: 0.003, epochs: 12, minutes: Infinity }

export async function fitScorer(
  rows: LabelledRow[],
  dev: LabelledRow[],
  seed: number,
): Promise<StoredScorer> {
  const shapes = scorerShapes(rows[0]!.features.length)
  let best!: StoredScorer

  function meanLoss(flat: tf.Tensor, batch: LabelledRow[], dropout: Dropout): tf.Scalar {
    const logits = scoreLogits(
      unflatten(flat, shapes),
      toMatrix(batch.map(({ features }) => features)),
      dropout,
    )
    const column = (read: (row: LabelledRow) => number): tf.Tensor =>
      tf.tensor2d(batch.map(read), [batch.length, 1])
    const losses = tf.sub(
      tf.softplus(logits),
      tf.mul(
        logits,
        column(({ isTag }) => Number(isTag)),
      ),
    )
    return tf.mean(
      tf.mul(
        losses,
        column(({ weight }) => weight),
      ),
    )
  }

  await train<LabelledRow[]>(
    {
      initialWeights: (random) => initialWeights(shapes, random, { outputBias: [-4] }),
      batches(random) {
        const order = shuffled(rows, random)
        const length = Math.ceil(order.length / BATCH_SIZE)
        return Array.from({ length }, (_, i) => order.slice(i * BATCH_SIZE, (i + 1) * BATCH_SIZE))
      },
      loss: (flat, batch, random) => meanLoss(flat, batch, dropoutOf(DROPOUT, random)),
      async devLoss(flat) {
        const loss = tf.tidy(() => meanLoss(flat, dev, keepAll))
        return 100 * (await loss.data().finally(() => loss.dispose()))[0]!
      },
      async keep(flat) {
        best = mapWeights(await readWeights(flat, shapes), (array) => storeArray(array, 'int8'))
      },
    },
    { ...PLAN, seed },
  )
  return best
}
