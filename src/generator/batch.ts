// Windows of text as padded tensors. Callers free them, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs-core'
import { bucket, MASKED } from '../nn/layers.ts'
import { writeFeatures, type Window } from './features.ts'
import type { Network } from './parameters.ts'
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

export function toBatch(w: Network, windows: Window[], width: number): Batch {
  const titles = windows.map(titleOf)
  const titleWidth = bucket(Math.max(...titles.map(({ to }) => to)), 16)
  return {
    context: toSequences(w, windows, width),
    title: toSequences(w, titles, titleWidth),
  }
}

/** The row of the embedding table that stands for an id. */
export function embeddingRow(id: number, vocabularySize: number): number {
  return id < vocabularySize ? id : UNKNOWN
}

export function titleOf({ context, nominal }: Window): Window {
  return { context, from: 0, to: context.titleLength, nominal: nominal && { ...nominal, from: 0 } }
}

function toSequences(w: Network, windows: Window[], width: number): Sequences {
  const [vocabularySize, embedding] = w.embedding.shape
  const featureCount = w.titleInput.shape[0]! - embedding
  const shape: [number, number] = [windows.length, width]
  const size = windows.length * width
  const tokenIds = new Int32Array(size)
  const wordIds = new Int32Array(size)
  const features = new Float32Array(size * featureCount)
  const padding = new Float32Array(size).fill(MASKED)
  windows.forEach((window, row) => {
    const { context, from, to } = window
    writeFeatures(window, featureCount, features.subarray(row * width * featureCount))
    for (let i = from, at = row * width; i < to; i++, at++) {
      tokenIds[at] = embeddingRow(context.tokenIds[i]!, vocabularySize)
      wordIds[at] = embeddingRow(context.wordIds[i]!, vocabularySize)
      padding[at] = 0
    }
  })
  return {
    tokenIds: tf.tensor2d(tokenIds, shape, 'int32'),
    wordIds: tf.tensor2d(wordIds, shape, 'int32'),
    features: tf.tensor3d(features, [...shape, featureCount]),
    lengths: tf.tensor1d(
      windows.map(({ from, to }) => to - from),
      'int32',
    ),
    padding: tf.tensor2d(padding, shape),
  }
}
