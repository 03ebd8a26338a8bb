// The title-guided encoder of Chen, Gao, Yu, Zhang, Zhang and Yang. Letters follow docs/methods.md.
// One definition trains and serves. Callers free the tensors, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs-core'
import { lookup } from '../nn/kernels/lookup.ts'
import { quantize } from '../nn/kernels/quantized.ts'
import { biGruLayer, linear, type Dropout } from '../nn/layers.ts'
import type { Batch, Sequences } from './batch.ts'
import type { Network } from './parameters.ts'

/** The paper's lambda: the share of the memory that bypasses the merge layer. */
export const BYPASS = 0.5

export type Encoding = {
  memory: tf.Tensor3D // [batch, time, 2 hidden]
  contextToTitle: tf.Tensor3D // [batch, time, title]
  /** Each token's best similarity to the title: title-to-context attention before its softmax. */
  salience: tf.Tensor2D // [batch, time]
  spanLogits: tf.Tensor3D // [batch, time, roles]
}

export type Encoder = (w: Network, batch: Batch, dropout: Dropout) => Encoding

/** What the two attentions give the merge layer. */
interface Attended {
  h: tf.Tensor3D // [batch, time, wide]
  q: tf.Tensor3D // [batch, title, wide]
  contextToTitle: tf.Tensor3D // [batch, time, title]
  a: tf.Tensor3D // [batch, time, wide]
  b: tf.Tensor3D // [batch, 1, wide]
}

/** The merge layer's input, and the weights that read it. */
type MergeInput = (w: Network, attended: Attended) => { g: tf.Tensor3D; mergeInput: tf.Tensor }

export function encode(
  w: Network,
  { context, title }: Batch,
  dropout: Dropout,
  toMergeInput: MergeInput = foldedMergeInput,
): Encoding {
  const h = dropout(read(w, 'context', embed(w, context, dropout), context)) // [batch, time, wide]
  const q = dropout(read(w, 'title', embed(w, title, dropout), title)) // [batch, title, wide]

  // S_ij = w . [h_i ; q_j ; h_i * q_j], one term at a time, so that no pair is ever materialised.
  const product = tf.matMul(h, tf.transpose(tf.mul(q, w.similarityProduct), [0, 2, 1]))
  const ofTitle = tf.add(tf.squeeze(linear(q, w.similarityTitle), [2]), title.padding)
  const similarity = tf.add(product, tf.expandDims(ofTitle, 1)) // [batch, time, title]
  const ofContext = tf.squeeze(linear(h, w.similarityContext), [2]) // the same for every j

  const contextToTitle = tf.softmax(similarity) as tf.Tensor3D
  const a = tf.matMul<tf.Tensor3D>(contextToTitle, q) // [batch, time, wide]
  const salience = tf.add<tf.Tensor2D>(tf.max(similarity, 2), ofContext)
  const b = attend(tf.add(salience, context.padding), h) // [batch, 1, wide]

  const { g, mergeInput } = toMergeInput(w, { h, q, contextToTitle, a, b })
  const memory = merge({ ...w, mergeInput }, h, g, context, dropout)
  return { memory, contextToTitle, salience, spanLogits: linear(memory, w.spanWeight, w.spanBias) }
}

/** g_i = [h_i ; a_i ; h_i * a_i ; h_i * b] */
export function plainMergeInput(w: Network, { h, a, b }: Attended): ReturnType<MergeInput> {
  return {
    g: tf.concat([h, a, tf.mul(h, a), tf.mul(h, b)], 2) as tf.Tensor3D,
    mergeInput: w.mergeInput,
  }
}

/** The same product at half the cost: b is one vector and a mixes the title's few, so both fold into the weights. */
function foldedMergeInput(
  w: Network,
  { h, q, contextToTitle, a, b }: Attended,
): ReturnType<MergeInput> {
  const batch = h.shape[0]
  const mergeInput = tf.concat(
    [
      tf.add(w.mergeOfH, tf.mul(tf.reshape(b, [batch, -1, 1]), w.mergeOfHB)),
      linear(q, w.mergeOfA),
      tf.add(w.mergeOfHA, tf.zeros([batch, 1, 1])), // far faster than `tile` on wasm
    ],
    1,
  ) // [batch, wide + title + wide, 6 hidden]
  const g = tf.concat([h, contextToTitle, tf.mul(h, a)], 2) as tf.Tensor3D
  return { g, mergeInput: quantize(mergeInput) }
}

/** m_i = lambda h_i + (1 - lambda) BiGRU(g)_i */
export function merge(
  w: Network,
  h: tf.Tensor3D,
  g: tf.Tensor3D,
  context: Sequences,
  dropout: Dropout,
): tf.Tensor3D {
  return tf.add(tf.mul(h, BYPASS), tf.mul(dropout(read(w, 'merge', g, context)), 1 - BYPASS))
}

export function read(
  w: Network,
  layer: 'context' | 'title' | 'merge',
  x: tf.Tensor3D,
  { lengths }: Sequences,
): tf.Tensor3D {
  return biGruLayer(x, lengths, {
    input: w[`${layer}Input`],
    bias: w[`${layer}Bias`],
    recurrent: w[`${layer}Recurrent`],
  })
}

/** The mean of `values` [batch, time, wide] under the softmax of `scores` [batch, time]. */
export function attend(scores: tf.Tensor, values: tf.Tensor3D): tf.Tensor3D {
  return tf.matMul(tf.expandDims(tf.softmax(scores), 1), values)
}

/** x_i = [token_i + word_i ; features_i] */
export function embed(
  w: Network,
  { tokenIds, wordIds, features }: Sequences,
  dropout: Dropout,
): tf.Tensor3D {
  const embedded = tf.add(lookup(w.embedding, tokenIds), lookup(w.embedding, wordIds))
  return tf.concat([dropout(embedded), features], 2) as tf.Tensor3D
}
