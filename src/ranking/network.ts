// The network of both ranking stages: from a phrase's features to the chances that an editor keeps
// it, and that it is a core tag.

import * as tf from '@tensorflow/tfjs-core'
import type { HostLinear } from '../nn/kernels/wasm/host-linear.ts'
import { linear, type Dropout } from '../nn/layers.ts'
import { mapWeights, restoreArray, type StoredArray } from '../nn/weights.ts'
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

export type ScoreTable = (table: Table) => Chances[]

/** The sigmoid of `scoreLogits`, worked out on the processor, so that it never waits for a GPU. */
export function openScorer(scorer: Scorer<StoredArray>, linear: HostLinear): ScoreTable {
  const w = mapWeights(scorer.weights, restoreArray)
  return ({ columns, values: features }) => {
    if (features.length === 0) return []
    if (columns.join() !== scorer.columns.join()) {
      throw new Error('This ranker was fitted to other features. Train the pack again.')
    }
    const first = rectify(linear(features, w.firstWeight, w.firstBias))
    const second = rectify(linear(first, w.secondWeight, w.secondBias))
    const deep = linear(second, w.outputWeight, w.outputBias)
    const direct = linear(features, w.directWeight)
    const chanceAt = (at: number): number => 1 / (1 + Math.exp(-deep[at]! - direct[at]!))
    return Array.from({ length: deep.length / OUTPUTS }, (_, row) => ({
      score: chanceAt(row * OUTPUTS),
      core: chanceAt(row * OUTPUTS + 1),
    }))
  }
}

/** ReLU, in place. */
function rectify(x: Float32Array): Float32Array {
  for (let i = 0; i < x.length; i++) x[i] = (x[i]! + Math.abs(x[i]!)) / 2
  return x
}
