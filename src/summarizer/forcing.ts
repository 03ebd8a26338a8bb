// Leads the decoder through given headlines. Training takes its loss from this, and the page the
// story of each word. Callers free the tensors, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs-core'
import { lstm } from '../nn/kernels/lstm.ts'
import type { Dropout } from '../nn/layers.ts'
import { decoderInput, readOut, type Output } from './decoder.ts'
import type { Source } from './encoder.ts'
import type { Network } from './parameters.ts'
import { toPrompt, type Draft } from './prompt.ts'

/** A headline's words and its END. */
export const MOST_STEPS = 24

/** Headlines are padded to a multiple of four steps, and cut at the most. */
export function paddedSteps(length: number): number {
  return Math.min(MOST_STEPS, 4 * Math.ceil(length / 4))
}

/** One row for each padded step of each headline. A word's probability is the sum of the two. */
export type Forced = Omit<Output, 'logits'> & Record<'generated' | 'copied', tf.Tensor1D>

export function force(w: Network, source: Source, headlines: Draft[], dropout: Dropout): Forced {
  const [time, written] = [source.memory.shape[1], w.vocabularyBias.size]
  const steps = paddedSteps(Math.max(1, ...headlines.map(({ ids }) => ids.length)))
  const rows = headlines.length * steps
  const drafts = headlines.map(({ ids, places }) =>
    Array.from({ length: steps }, (_, t) =>
      t < ids.length ? { ids: ids.slice(0, t), places } : undefined,
    ),
  )
  const input = decoderInput(w, source, toPrompt(drafts, time, written), dropout)
  const lengths = headlines.map(({ ids }) => Math.min(ids.length, steps))
  const s = lstm(input.projected, w.decoderRecurrent, tf.tensor1d(lengths, 'int32'))
  const { logits, attention, copyGate } = readOut(w, source, input, s, dropout)

  const targets = new Int32Array(rows).fill(-1)
  const atTarget = new Float32Array(rows * time)
  headlines.forEach(({ ids, places }, headline) =>
    ids.slice(0, steps).forEach((id, t) => {
      const row = headline * steps + t
      targets[row] = id
      for (let at = places.indexOf(id); at >= 0; at = places.indexOf(id, at + 1)) {
        atTarget[row * time + at] = 1
      }
    }),
  )
  const isTarget = tf.equal(
    tf.tensor2d(targets, [rows, 1], 'int32'),
    tf.range(0, written, 1, 'int32'),
  )
  const fromVocabulary = tf.sum(tf.mul(tf.softmax(logits), tf.cast(isTarget, 'float32')), 1)
  const fromText = tf.sum(tf.mul(attention, tf.tensor2d(atTarget, [rows, time])), 1)
  return {
    attention,
    copyGate,
    generated: tf.mul(tf.sub(1, copyGate), fromVocabulary),
    copied: tf.mul(copyGate, fromText),
  }
}
