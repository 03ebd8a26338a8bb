// The network of both ranking stages: from a phrase's features to the chances that an editor keeps
// it, and that it is a core tag.

import * as tf from '@tensorflow/tfjs-core'
import { bucket, keepAll, linear, type Dropout } from '../nn/layers.ts'
import type { Table } from './table.ts'

const WIDTH = 96
export const OUTPUTS = 2

// oxlint-disable-next-line typescript/explicit-function-return-type -- the names are the type
export function scorerShapes(features: number) {
  return {
    firstWeight: [features, WIDTH],
    firstBias: [WIDTH],
    secondWeight: [WIDTH, WIDTH],
    secondBias: [WIDTH],
    outputWeight: [WIDTH, OUTPUTS],
    outputBias: [OUTPUTS],
    directWeight: [features, OUTPUTS],
  }
}

export type ScorerWeight = keyof ReturnType<typeof scorerShapes>

export interface Scorer<Weight = tf.Tensor> {
  /** The features that it was fitted to. */
  columns: string[]
  weights: Record<ScorerWeight, Weight>
}

export interface Chances {
  score: number
  core: number
}

/** [phrases, features] to logits [phrases, outputs]. */
export function scoreLogits(
  w: Scorer['weights'],
  features: tf.Tensor2D,
  dropout: Dropout,
): tf.Tensor2D {
  const first = dropout(tf.relu(linear(features, w.firstWeight, w.firstBias)))
  const second = tf.relu(linear(first, w.secondWeight, w.secondBias))
  return tf.add(linear(second, w.outputWeight, w.outputBias), linear(features, w.directWeight))
}

export async function scoreTable(scorer: Scorer, { columns, values }: Table): Promise<Chances[]> {
  if (values.length === 0) return []
  if (columns.join() !== scorer.columns.join()) {
    throw new Error('This ranker was fitted to other features. Train the pack again.')
  }
  const rows = values.length / columns.length
  const padded = new Float32Array(bucket(rows, 32) * columns.length)
  padded.set(values)
  const scores = tf.tidy(() => {
    const features = tf.tensor2d(padded, [bucket(rows, 32), columns.length])
    return tf.sigmoid(scoreLogits(scorer.weights, features, keepAll))
  })
  const chances = await scores.data<'float32'>().finally(() => scores.dispose())
  return Array.from({ length: rows }, (_, row) => ({
    score: chances[row * OUTPUTS]!,
    core: chances[row * OUTPUTS + 1]!,
  }))
}
