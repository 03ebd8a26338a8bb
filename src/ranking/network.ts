// The ranker's network: from a candidate's features to the probability that an editor would tag it.

import * as tf from '@tensorflow/tfjs-core'
import { bucket, linear, type Dropout, keepAll } from '../nn/layers.ts'

const WIDTH = 64

// oxlint-disable-next-line typescript/explicit-function-return-type -- the names are the type
export function scorerShapes(features: number) {
  return {
    firstWeight: [features, WIDTH],
    firstBias: [WIDTH],
    secondWeight: [WIDTH, WIDTH],
    secondBias: [WIDTH],
    outputWeight: [WIDTH, 1],
    outputBias: [1],
    directWeight: [features, 1],
  }
}

export type ScorerWeight = keyof ReturnType<typeof scorerShapes>
export type Scorer = Record<ScorerWeight, tf.Tensor>

/** [candidates, features] to logits [candidates, 1]. Features should be of about unit size. */
export function scoreLogits(w: Scorer, features: tf.Tensor2D, dropout: Dropout): tf.Tensor2D {
  const first = dropout(tf.relu(linear(features, w.firstWeight, w.firstBias)))
  const second = tf.relu(linear(first, w.secondWeight, w.secondBias))
  return tf.add(linear(second, w.outputWeight, w.outputBias), linear(features, w.directWeight))
}

/** One probability for each row of features. */
export async function scoreRows(
  w: Scorer,
  rows: readonly (readonly number[])[],
): Promise<Float32Array> {
  if (rows.length === 0) return new Float32Array()
  const scores = tf.tidy(() =>
    tf.sigmoid(scoreLogits(w, toMatrix(rows, bucket(rows.length, 32)), keepAll)),
  )
  return (await scores.data<'float32'>().finally(() => scores.dispose())).subarray(0, rows.length)
}

/** Pads with rows of zeros, up to `height`. */
export function toMatrix(rows: readonly ArrayLike<number>[], height = rows.length): tf.Tensor2D {
  const width = rows[0]!.length
  const values = new Float32Array(height * width)
  rows.forEach((row, i) => values.set(row, i * width))
  return tf.tensor2d(values, [height, width])
}
