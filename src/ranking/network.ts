// The network of both ranking stages: from a phrase's features to the chances that an editor keeps
// it, and that it is a core tag.

import * as tf from '@tensorflow/tfjs-core'
import type { Arena } from '../nn/kernels/wasm/arena.ts'
import * as op from '../nn/kernels/wasm/matrix-ops.ts'
import { linear, type Dropout } from '../nn/layers.ts'
import { mapWeights, restoreArray, type StoredArray } from '../nn/weights.ts'
import type { Chances } from '../story/candidate.ts'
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

export type ScoreTable = (table: Table) => Chances[]

/** The sigmoid of `scoreLogits`, worked out on the processor, so that it never waits for a GPU. */
export function openScorer(scorer: Scorer<StoredArray>, arena: Arena): ScoreTable {
  const w = mapWeights(scorer.weights, (stored) => {
    const weight = arena.put(restoreArray(stored).values, stored.shape.at(-1))
    return weight.rows > 1 ? op.quantize(weight) : weight
  })
  return ({ columns, values }) => {
    if (values.length === 0) return []
    if (columns.join() !== scorer.columns.join()) {
      throw new Error('This ranker was fitted to other features. Train the pack again.')
    }
    const chances = arena.scope(() => {
      const features = arena.put(values, columns.length)
      const first = op.relu(op.linear(features, w.firstWeight, w.firstBias))
      const second = op.relu(op.linear(first, w.secondWeight, w.secondBias))
      const deep = op.linear(second, w.outputWeight, w.outputBias)
      return op.read(op.sigmoid(op.add(deep, op.linear(features, w.directWeight))))
    })
    return Array.from({ length: chances.length / OUTPUTS }, (_, row) => ({
      score: chances[row * OUTPUTS]!,
      core: chances[row * OUTPUTS + 1]!,
    }))
  }
}
