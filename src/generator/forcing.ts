// Leads the decoder through given phrases, for training to take its loss from. Callers free the
// tensors, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs-core'
import { lookup } from '../nn/kernels/lookup.ts'
import { bucket, type Dropout } from '../nn/layers.ts'
import { embeddingRow } from './batch.ts'
import { decodeStep, placesOf, readOut, startState, type Source, type Step } from './decoder.ts'
import type { Network } from './parameters.ts'
import { END } from './vocabulary.ts'

export interface Target {
  ids: number[]
  style: number
}

/**
 * Each vector has one entry for each token and the END of each target, in order, then padding.
 * A token's probability is `generated` plus `copied`.
 */
export type Forced = {
  generated: tf.Tensor1D
  copied: tf.Tensor1D
}

/** `targets` has the same number of slots for each article of the batch; a slot may be empty. */
export function force(
  w: Network,
  source: Source,
  targets: (Target | undefined)[],
  dropout: Dropout,
): Forced {
  const styles = targets.map((target) => target?.style ?? 0)
  const idsAt = (t: number): number[] => targets.map((target) => target?.ids[t] ?? END)
  const longest = Math.max(...targets.map((target) => target?.ids.length ?? 0))
  const start = startState(w, source, styles)
  const steps: Step[] = []
  for (let t = 0; t <= longest; t++) {
    const lastIds = idsAt(t - 1)
    const embeddingRows = lastIds.map((id) => embeddingRow(id, w.embedding.shape[0]))
    const prompt = {
      ids: tf.tensor1d(lastIds, 'int32'),
      embeddingRows: tf.tensor1d(embeddingRows, 'int32'),
    }
    steps.push(decodeStep(w, source, steps.at(-1) ?? start, prompt, dropout))
  }

  // Most slots end early, and the read-out is the costly part, so it runs on the real steps alone.
  const real = targets.flatMap((target, slot) =>
    target ? [...target.ids, END].map((id, t) => ({ id, row: t * targets.length + slot })) : [],
  )
  const padded = Array.from({ length: bucket(real.length, 32) }, (_, i) => real[i] ?? real[0]!)
  const rows = tf.tensor1d(
    padded.map(({ row }) => row),
    'int32',
  )
  const atRealSteps = (perStep: tf.Tensor[]): tf.Tensor2D =>
    lookup(tf.reshape(tf.concat(perStep), [steps.length * targets.length, -1]), rows) as tf.Tensor2D

  const { logits, copyGate } = readOut(w, atRealSteps(steps.map(({ output }) => output)))
  const ids = tf.tensor1d(
    padded.map(({ id }) => id),
    'int32',
  )
  // All zeros for a token that can only be copied.
  const isTarget = tf.cast(tf.oneHot(ids, logits.shape[1]), 'float32')
  const fromVocabulary = tf.sum(tf.mul(tf.softmax(logits), isTarget), 1)
  const fromText = atRealSteps(
    steps.map(({ attention }, t) => tf.sum(tf.mul(attention, placesOf(source, idsAt(t))), 2)),
  )
  return {
    generated: tf.mul(tf.sub(1, copyGate), fromVocabulary),
    copied: tf.mul(copyGate, tf.squeeze(fromText, [1])),
  }
}
