// Fits a ranking stage to labelled tables, on the backend in use. Its loss is the log loss, so the
// scores come out as probabilities.

import * as tf from '@tensorflow/tfjs'
import { keepAll, type Dropout } from '../../nn/layers.ts'
import { mapWeights, restoreArray, storeArray, type StoredArray } from '../../nn/weights.ts'
import { OUTPUTS, scoreLogits, scorerShapes, type Scorer } from '../../ranking/network.ts'
import type { Table } from '../../ranking/table.ts'
import { dropoutOf } from '../dropout.ts'
import { initialWeights, readWeights, unflatten } from '../flat-weights.ts'
import { shuffled } from '../random.ts'
import { train } from '../trainer.ts'

export interface LabelledTable extends Table {
  /** For each row: whether the phrase is kept, and whether it is core. */
  targets: number[][]
}

interface Row {
  features: Float32Array
  targets: number[]
}

const BATCH_SIZE = 512
/** However few the rows, an epoch has this many steps. */
const FEWEST_BATCHES = 20
const DROPOUT = 0.2
const PLAN = { rate: 0.003, epochs: 12 }
/** From the weights of another pack, a few articles are enough, if they move those gently. */
const REFIT = { rate: 0.001, epochs: 12 }

export async function fitScorer(
  tables: { train: LabelledTable[]; dev: LabelledTable[] },
  seed: number,
  start?: Scorer<StoredArray>,
): Promise<Scorer<StoredArray>> {
  const { columns } = tables.train.find(({ targets }) => targets.length > 0)!
  const shapes = scorerShapes(columns.length)
  const [rows, dev] = [tables.train.flatMap(rowsOf), tables.dev.flatMap(rowsOf)]
  const given =
    start?.columns.join() === columns.join()
      ? mapWeights(start.weights, (stored) => restoreArray(stored).values)
      : undefined
  let weights!: Scorer<StoredArray>['weights']

  function meanLoss(flat: tf.Tensor, batch: Row[], dropout: Dropout): tf.Scalar {
    const values = new Float32Array(batch.length * columns.length)
    batch.forEach(({ features }, row) => values.set(features, row * columns.length))
    const features = tf.tensor2d(values, [batch.length, columns.length])
    const logits = scoreLogits(unflatten(flat, shapes), features, dropout)
    const targets = tf.tensor2d(
      batch.flatMap((row) => row.targets),
      [batch.length, OUTPUTS],
    )
    return tf.mean(tf.sub(tf.softplus(logits), tf.mul(logits, targets)))
  }

  await train<Row[]>(
    {
      initialWeights: (random) => initialWeights(shapes, random, given ?? { outputBias: [-2, -3] }),
      batches(random) {
        const order = shuffled(rows, random)
        const size = Math.min(BATCH_SIZE, Math.ceil(order.length / FEWEST_BATCHES))
        const length = Math.ceil(order.length / size)
        return Array.from({ length }, (_, i) => order.slice(i * size, (i + 1) * size))
      },
      loss: (flat, batch, random) => meanLoss(flat, batch, dropoutOf(DROPOUT, random)),
      async devLoss(flat) {
        const loss = tf.tidy(() => meanLoss(flat, dev, keepAll))
        return 100 * (await loss.data().finally(() => loss.dispose()))[0]!
      },
      async keep(flat) {
        weights = mapWeights(await readWeights(flat, shapes), (array) => storeArray(array, 'int8'))
      },
    },
    { ...(given ? REFIT : PLAN), seed },
  )
  return { columns, weights }
}

function rowsOf({ columns: { length }, values, targets }: LabelledTable): Row[] {
  return targets.map((each, row) => ({
    features: values.subarray(row * length, (row + 1) * length),
    targets: each,
  }))
}
