// Windows of text as padded tensors. Callers free them, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs-core'
import { bucket, MASKED } from '../nn/layers.ts'
import type { Context } from './context.ts'
import { FEATURE_COUNT, writeFeatures, type Window } from './features.ts'
import { UNKNOWN } from './vocabulary.ts'

export interface Sequences {
  tokenIds: tf.Tensor2D // [batch, time]
  wordIds: tf.Tensor2D // [batch, time]
  features: tf.Tensor3D // [batch, time, features]
  lengths: tf.Tensor1D // [batch]
  padding: tf.Tensor2D // [batch, time]: 0 on a token, MASKED past the end
}

export interface Batch {
  context: Sequences
  title: Sequences
}

export function toBatch(windows: Window[], width: number, vocabularySize: number): Batch {
  const titles = windows.map(({ context }) => titleOf(context))
  const titleWidth = bucket(Math.max(...titles.map(({ to }) => to)), 16)
  return {
    context: toSequences(windows, width, vocabularySize),
    title: toSequences(titles, titleWidth, vocabularySize),
  }
}

/** The row of the embedding table that stands for an id. */
export function embeddingRow(id: number, vocabularySize: number): number {
  return id < vocabularySize ? id : UNKNOWN
}

function titleOf(context: Context): Window {
  return { context, from: 0, to: context.titleLength }
}

function toSequences(windows: Window[], width: number, vocabularySize: number): Sequences {
  const shape: [number, number] = [windows.length, width]
  const size = windows.length * width
  const tokenIds = new Int32Array(size)
  const wordIds = new Int32Array(size)
  const features = new Float32Array(size * FEATURE_COUNT)
  const padding = new Float32Array(size).fill(MASKED)
  windows.forEach((window, row) => {
    const { context, from, to } = window
    writeFeatures(window, features.subarray(row * width * FEATURE_COUNT))
    for (let i = from, at = row * width; i < to; i++, at++) {
      tokenIds[at] = embeddingRow(context.tokenIds[i]!, vocabularySize)
      wordIds[at] = embeddingRow(context.wordIds[i]!, vocabularySize)
      padding[at] = 0
    }
  })
  return {
    tokenIds: tf.tensor2d(tokenIds, shape, 'int32'),
    wordIds: tf.tensor2d(wordIds, shape, 'int32'),
    features: tf.tensor3d(features, [...shape, FEATURE_COUNT]),
    lengths: tf.tensor1d(
      windows.map(({ from, to }) => to - from),
      'int32',
    ),
    padding: tf.tensor2d(padding, shape),
  }
}
