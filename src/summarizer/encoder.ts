// Reads passages with two layers of bidirectional LSTM. One definition trains and serves.
// Callers free the tensors, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs-core'
import { lookup } from '../nn/kernels/lookup.ts'
import { lstm } from '../nn/kernels/lstm.ts'
import { linear, MASKED, type Dropout } from '../nn/layers.ts'
import { FEATURES, writeFeatures, type Passage } from './features.ts'
import type { Network } from './parameters.ts'
import { addVectors, chooseSenses, type Lexicon } from './senses.ts'
import type { Vocabulary } from './vocabulary.ts'

export interface Model {
  lexicon: Lexicon
  vocabulary: Vocabulary
  network: Network
}

/** What the decoder reads at every step. */
export type Source = {
  memory: tf.Tensor3D // [batch, time, wide]
  keys: tf.Tensor4D // [batch, 1, attention, time]
  padding: tf.Tensor3D // [batch, 1, time]: 0 on a word, MASKED past the end
}

export const MOST_WORDS = 128

/** Passages are padded to one of a few lengths, so that the GPU can reuse its buffers. */
export function paddedLength({ keys }: Passage): number {
  return Math.max(64, Math.ceil(keys.length / 32) * 32)
}

export function encode(model: Model, passages: Passage[], dropout: Dropout): Source {
  const w = model.network
  const { x: words, lengths, padding } = describe(model, passages)

  function read(layer: 'lower' | 'upper', x: tf.Tensor3D): tf.Tensor3D {
    const projected = linear(dropout(x), w[`${layer}Input`], w[`${layer}Bias`])
    const [forward, backward] = tf.split<tf.Tensor3D>(projected, 2, 2)
    const states = [
      lstm(forward!, w[`${layer}Forward`], lengths),
      lstm(backward!, w[`${layer}Backward`], lengths, true),
    ]
    return tf.concat(states, 2)
  }

  const lower = read('lower', words)
  return toSource(w, dropout(tf.add<tf.Tensor3D>(lower, read('upper', lower))), padding)
}

/** x_i = [vector_i ; the embeddings of its features] */
export function describe(
  model: Model,
  passages: Passage[],
): Record<'x' | 'padding', tf.Tensor3D> & { lengths: tf.Tensor1D } {
  const { vectors, features, lengths, padding } = toTensors(model, passages)
  const [batch, time] = vectors.shape
  const embedded = lookup(model.network.featureEmbedding as tf.Tensor2D, features)
  const x = tf.concat([vectors, tf.reshape(embedded, [batch, time, -1])], 2) as tf.Tensor3D
  return { x, lengths, padding }
}

export function toSource(w: Network, memory: tf.Tensor3D, padding: tf.Tensor3D): Source {
  const keys = tf.transpose(linear(memory, w.keyWeight), [0, 2, 1])
  return { memory, keys: tf.expandDims(keys, 1), padding }
}

function toTensors(
  { lexicon, vocabulary }: Model,
  passages: Passage[],
): Record<'vectors' | 'features' | 'padding', tf.Tensor3D> & { lengths: tf.Tensor1D } {
  const [batch, time] = [passages.length, Math.max(...passages.map(paddedLength))]
  const vectors = new Float32Array(batch * time * lexicon.width)
  const features = new Int32Array(batch * time * FEATURES)
  const padding = new Float32Array(batch * time).fill(MASKED)
  passages.forEach((passage, row) => {
    addVectors(chooseSenses(lexicon, passage.keys), vectors.subarray(row * time * lexicon.width))
    writeFeatures(vocabulary, passage, features.subarray(row * time * FEATURES))
    padding.fill(0, row * time, row * time + passage.keys.length)
  })
  const lengths = passages.map(({ keys }) => keys.length)
  return {
    vectors: tf.tensor3d(vectors, [batch, time, lexicon.width]),
    features: tf.tensor3d(features, [batch, time, FEATURES], 'int32'),
    padding: tf.tensor3d(padding, [batch, 1, time]),
    lengths: tf.tensor1d(lengths, 'int32'),
  }
}
