// The generator as a task for the trainer.

import * as tf from '@tensorflow/tfjs'
import { encodeGenerator } from '../../generator/file.ts'
import { toNetwork, type Network, type Sizes } from '../../generator/parameters.ts'
import { keepAll, type Dropout } from '../../nn/layers.ts'
import { mapWeights, storeArray, type Precision } from '../../nn/weights.ts'
import { seeded, type Random } from '../random.ts'
import type { Task } from '../trainer.ts'
import { deal, PHRASE_SLOTS, vary } from './batches.ts'
import { initialWeights, unflatten } from './flat-weights.ts'
import { lossOf } from './loss.ts'
import { EMBEDDING_WIDTH, type Example, type Prepared } from './prepare.ts'

export interface Settings {
  hidden: number
  dropout: number
  batchTokens: number
}

export function generatorTask(
  { train, dev, embeddings, ...description }: Prepared,
  { hidden, dropout, batchTokens }: Settings,
  write: (file: Uint8Array, precision: Precision) => Promise<void>,
): Task<Example[]> {
  const { keys, spellings, styles } = description
  const [embedding, written] = [EMBEDDING_WIDTH, spellings.length]
  const sizes: Sizes = {
    embedding,
    hidden,
    written,
    read: keys.length - written,
    styles: styles.length,
  }
  const readEmbedding = tf.tensor2d(embeddings.slice(written * embedding), [sizes.read, embedding])
  const networkOf = (flat: tf.Tensor): Network => toNetwork(unflatten(flat, readEmbedding, sizes))
  const devBatches = deal(dev, batchTokens, seeded(0))

  return {
    initialWeights: (random) => initialWeights(sizes, embeddings, random),
    batches: (random) => deal(train, batchTokens, random),

    loss(weights, batch, random) {
      const varied = batch.map((example) => vary(example, random))
      const { total } = lossOf(networkOf(weights), varied, dropoutOf(dropout, random))
      // One divisor for all batches, so that a tag counts the same in a batch of short articles.
      return tf.div(total, batchTokens / 128)
    },

    async devLoss(weights) {
      let sum = 0
      for (const batch of devBatches) {
        const loss = tf.tidy(() => lossOf(networkOf(weights), batch, keepAll).phrases)
        sum += (await loss.data())[0]!
        loss.dispose()
      }
      return (
        sum / dev.reduce((tags, { phrases }) => tags + Math.min(phrases.length, PHRASE_SLOTS), 0)
      )
    },

    async keep(flat) {
      const tensors = tf.tidy(() => unflatten(flat, tf.clone(readEmbedding), sizes))
      const values = new Map<tf.Tensor, Float32Array>()
      for (const tensor of Object.values(tensors))
        values.set(tensor, await tensor.data<'float32'>())
      tf.dispose(tensors)
      for (const precision of ['int8', 'float32'] as const) {
        const weights = mapWeights(tensors, (tensor) =>
          storeArray({ shape: tensor.shape, values: values.get(tensor)! }, precision),
        )
        await write(encodeGenerator({ ...description, weights }), precision)
      }
    },
  }
}

/** One mask for all the steps of a sequence (Gal and Ghahramani 2016), which is also cheap to draw. */
function dropoutOf(rate: number, random: Random): Dropout {
  return <T extends tf.Tensor>(x: T): T => {
    const shape = x.rank === 3 ? [x.shape[0], 1, x.shape[2]!] : x.shape
    const mask = new Float32Array(tf.util.sizeFromShape(shape))
    // A decoder step draws a mask for every phrase, so a quick generator spreads one seeded draw.
    for (let i = 0, bits = (random() * 2 ** 32) | 0; i < mask.length; i++) {
      bits = (Math.imul(bits, 1664525) + 1013904223) | 0
      if ((bits >>> 8) / 2 ** 24 >= rate) mask[i] = 1 / (1 - rate)
    }
    return tf.mul(x, tf.tensor(mask, shape))
  }
}
