// Runs the encoder over a whole article. A long one is read in windows, whose memories are joined,
// so that the decoder attends to all of it and the cost grows linearly.

import * as tf from '@tensorflow/tfjs-core'
import { bucket, keepAll, MASKED } from '../nn/layers.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import { toBatch } from './batch.ts'
import { toContext, type Context } from './context.ts'
import { toSource, type Source } from './decoder.ts'
import type { Encoding } from './encoder.ts'
import type { Window } from './features.ts'
import type { Generator } from './file.ts'
import { articleIds } from './vocabulary.ts'
import { toWindows } from './windows.ts'

/** Bounds the encoder's working memory. */
const WINDOWS_AT_ONCE = 8

/** An article as the network takes it. */
export interface Layout {
  context: Context
  /** The token key that an id stands for in this article. */
  keyOf: (id: number) => string
  /** Of unequal lengths. */
  windows: Window[]
}

export interface Reading extends Pick<Layout, 'context' | 'keyOf'> {
  generator: Generator
  /** The caller frees them, with `tf.dispose`. Time may run past the last token. */
  tensors: {
    source: Source
    contextToTitle: tf.Tensor3D // [1, time, title]
    titleToContext: tf.Tensor2D // [1, time]
    spanRoles: tf.Tensor3D // [1, time, roles]
    styles: tf.Tensor2D // [1, styles]
  }
}

/** `tokens` must not be empty. */
export function layOut(
  { vocabulary, posTags, window }: Pick<Generator, 'vocabulary' | 'posTags' | 'window'>,
  tokens: readonly TaggedToken[],
): Layout {
  const context = toContext(tokens, posTags, articleIds(vocabulary))
  const windows = toWindows(context, tokens, window)
  const ownKeys = new Map(tokens.map(({ key }, i) => [context.tokenIds[i]!, key]))
  return { context, windows, keyOf: (id) => vocabulary.keys[id] ?? ownKeys.get(id)! }
}

/** `tokens` must not be empty. */
export function readArticle(generator: Generator, tokens: readonly TaggedToken[]): Reading {
  const { network, window } = generator
  const { context, keyOf, windows } = layOut(generator, tokens)
  const time = bucket(tokens.length, 32)
  const tokenIds = new Int32Array(time).fill(-1)
  tokenIds.set(context.tokenIds)

  const tensors = tf.tidy(() => {
    const encoding = encodeWindows(generator, windows, time)
    const bias = tf.tensor2d(attentionBias(tokens.length, time, window), [1, time])
    const source = toSource(network, encoding, bias, tokenIds)
    return {
      source,
      contextToTitle: encoding.contextToTitle,
      titleToContext: tf.softmax(tf.add<tf.Tensor2D>(encoding.salience, bias)),
      spanRoles: tf.sigmoid(encoding.spanLogits),
      styles: tf.softmax(source.styleLogits),
    }
  })
  return { generator, context, tensors, keyOf }
}

/** The windows' encodings end to end, as a batch of one. */
function encodeWindows({ network, encode }: Generator, windows: Window[], time: number): Encoding {
  const width = bucket(Math.max(...windows.map(({ from, to }) => to - from)), 32)
  const rows = new Int32Array(time)
  windows.forEach(({ from, to }, i) => {
    for (let at = from; at < to; at++) rows[at] = i * width + at - from
  })
  const groups: Encoding[] = []
  for (let i = 0; i < windows.length; i += WINDOWS_AT_ONCE) {
    const group = windows.slice(i, i + WINDOWS_AT_ONCE)
    groups.push(tf.tidy(() => encode(network, toBatch(network, group, width), keepAll)))
  }
  const join = <Name extends keyof Encoding>(name: Name): Encoding[Name] => {
    const parts = groups.map((group) => group[name])
    const whole = parts.length === 1 ? parts[0]! : tf.concat<tf.Tensor>(parts)
    const padded = tf.reshape(whole, [-1, ...whole.shape.slice(2)])
    return tf.expandDims<tf.Tensor>(tf.gather(padded, tf.tensor1d(rows, 'int32'))) as Encoding[Name]
  }
  return {
    memory: join('memory'),
    contextToTitle: join('contextToTitle'),
    salience: join('salience'),
    spanLogits: join('spanLogits'),
  }
}

/** All that follows the first window weighs at most as much as one, or it would drown the opening. */
export function attentionBias(length: number, time: number, window: number): Float32Array {
  const later = -Math.log(Math.max(1, length / window - 1))
  return new Float32Array(time).fill(later, window).fill(MASKED, length)
}
