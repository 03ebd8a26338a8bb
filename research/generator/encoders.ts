// The encoders that the paper compares its own with, made of the same layers.

import * as tf from '@tensorflow/tfjs'
import type { Sequences } from '../../src/generator/batch.ts'
import { embed, merge, read, type Encoder, type Encoding } from '../../src/generator/encoder.ts'
import { paperFeatures } from '../../src/generator/features.ts'
import { SPAN_ROLES, shapesOf, type Sizes } from '../../src/generator/parameters.ts'
import { linear } from '../../src/nn/layers.ts'
import type { Design } from '../../src/training/generator/task.ts'

export type Architecture = Omit<Design, 'hasSideTasks'>
export type Feature = keyof ReturnType<typeof paperFeatures>

const CONVOLUTIONS = [0, 1, 2, 3]

/** CopyRNN (Meng et al. 2017): the context BiGRU alone. */
export const recurrent: Architecture = {
  shapesOf,
  encode: (w, { context }, dropout) =>
    unguided(dropout(read(w, 'context', embed(w, context, dropout), context))),
}

/** The paper's encoder with its merge layer, but nothing from the title to merge. */
export const untitled: Architecture = {
  shapesOf: (sizes) => withMergeInput(sizes, 1),
  encode(w, { context }, dropout) {
    const h = dropout(read(w, 'context', embed(w, context, dropout), context))
    return unguided(merge(w, h, h, context, dropout))
  },
}

/** TG-Net (Chen et al. 2019): bilinear attention from context to title only. */
export const titleGuided: Architecture = {
  shapesOf: (sizes) => ({
    ...withMergeInput(sizes, 2),
    similarityProduct: [2 * sizes.hidden, 2 * sizes.hidden],
  }),
  encode(w, { context, title }, dropout) {
    const h = dropout(read(w, 'context', embed(w, context, dropout), context))
    const q = dropout(read(w, 'title', embed(w, title, dropout), title))
    const similarity = tf.matMul(h, tf.transpose(linear(q, w.similarityProduct), [0, 2, 1]))
    const a = tf.matMul<tf.Tensor3D>(
      tf.softmax(tf.add(similarity, tf.expandDims(title.padding, 1))),
      q,
    )
    return unguided(merge(w, h, tf.concat([h, a], 2), context, dropout))
  },
}

/** CopyCNN's encoder (Zhang et al. 2017): gated convolutions three tokens wide, with residuals. */
export const convolutional: Architecture = {
  shapesOf(sizes) {
    const wide = 2 * sizes.hidden
    const layers = CONVOLUTIONS.flatMap((i) => [
      [`convolution${i}`, [3 * wide, 2 * wide]],
      [`convolution${i}Bias`, [2 * wide]],
    ])
    return {
      ...shapesOf(sizes),
      ...Object.fromEntries(layers),
      contextInput: [sizes.embedding + sizes.features, wide],
    }
  },
  encode(w, { context }, dropout) {
    const layers = w as Record<string, tf.Tensor>
    const inText = tf.expandDims(tf.exp(context.padding), 2)
    let x = linear(embed(w, context, dropout), w.contextInput)
    for (const i of CONVOLUTIONS) {
      const padded = tf.pad(tf.mul(x, inText), [
        [0, 0],
        [1, 1],
        [0, 0],
      ])
      const around = tf.concat(
        [0, 1, 2].map((shift) => tf.slice(padded, [0, shift, 0], x.shape)),
        2,
      )
      const [value, gate] = tf.split(
        linear(around, layers[`convolution${i}`]!, layers[`convolution${i}Bias`]),
        2,
        2,
      )
      x = tf.mul(tf.add(x, tf.mul(value!, tf.sigmoid(gate!))), Math.SQRT1_2)
    }
    return unguided(dropout(x))
  },
}

/** Hides every feature but these from the encoder. */
export function seeing(features: Feature[], encode: Encoder): Encoder {
  function masked(text: Sequences): Sequences {
    const mask = new Float32Array(text.features.shape[2])
    for (const feature of features) mask.fill(1, ...paperFeatures(mask.length)[feature])
    return { ...text, features: tf.mul(text.features, mask) }
  }
  return (w, { context, title }, dropout) =>
    encode(w, { context: masked(context), title: masked(title) }, dropout)
}

function withMergeInput(sizes: Sizes, parts: number): ReturnType<typeof shapesOf> {
  return { ...shapesOf(sizes), mergeInput: [parts * 2 * sizes.hidden, 6 * sizes.hidden] }
}

/** An encoding in which the title picks out no token above another. */
function unguided(memory: tf.Tensor3D): Encoding {
  const [batch, time] = memory.shape
  return {
    memory,
    contextToTitle: tf.zeros([batch, time, 1]),
    salience: tf.zeros([batch, time]),
    spanLogits: tf.zeros([batch, time, SPAN_ROLES]),
  }
}
