// The generator as a task for the trainer.

import * as tf from '@tensorflow/tfjs'
import { encode } from '../../generator/encoder.ts'
import { featureCount } from '../../generator/features.ts'
import { encodeGenerator, type GeneratorFile } from '../../generator/file.ts'
import { shapesOf, toNetwork, type Network, type WeightName } from '../../generator/parameters.ts'
import { keepAll } from '../../nn/layers.ts'
import { mapWeights, storeArray } from '../../nn/weights.ts'
import { dropoutOf } from '../dropout.ts'
import { initialWeights, readWeights, unflatten } from '../flat-weights.ts'
import { seeded } from '../random.ts'
import type { Task } from '../trainer.ts'
import { deal, PHRASE_SLOTS, reshape, vary } from './batches.ts'
import type { Example } from './examples.ts'
import { lossOf, type Objective } from './loss.ts'

export const EMBEDDING_WIDTH = 128

export interface Prepared extends Omit<GeneratorFile, 'weights'> {
  embeddings: Float32Array
  /** The weights of an earlier stage. */
  start?: Partial<Record<WeightName, ArrayLike<number>>>
  train: Example[]
  dev: Example[]
}

export interface Settings {
  hidden: number
  dropout: number
  batchTokens: number
}

/** What a variant of the network may change. */
export interface Design extends Objective {
  shapesOf: typeof shapesOf
}

export const SHIPPED: Design = { encode, shapesOf, hasSideTasks: true }

/** The decoder starts out inclined to copy the token after the one that it wrote last. */
const FIRST_FOLLOW_BONUS = 3

export function generatorTask(
  design: Design,
  { train, dev, embeddings, start, ...description }: Prepared,
  { hidden, dropout, batchTokens }: Settings,
  write: (file: Uint8Array) => Promise<void>,
): Task<Example[]> {
  const { keys, spellings, posTags, styles } = description
  const [embedding, written] = [EMBEDDING_WIDTH, spellings.length]
  const sizes = {
    embedding,
    features: featureCount(posTags.length),
    hidden,
    written,
    read: keys.length - written,
    styles: styles.length,
  }
  const { readEmbedding: shape, ...shapes } = design.shapesOf(sizes)
  const fixed = { shape, values: embeddings.slice(written * embedding) }
  const readEmbedding = tf.tensor(fixed.values, shape)
  const networkOf = (flat: tf.Tensor): Network =>
    toNetwork({ ...unflatten(flat, shapes), readEmbedding })
  const devBatches = deal(dev, batchTokens, seeded(0))

  return {
    initialWeights: (random) =>
      initialWeights<keyof typeof shapes>(shapes, random, {
        writtenEmbedding: embeddings.subarray(0, written * embedding),
        followBias: [FIRST_FOLLOW_BONUS],
        ...start,
      }),

    batches: (random) =>
      deal(
        train
          .filter(({ weight }) => weight === 1 || random() < weight)
          .map((example) => reshape(example, random)),
        batchTokens,
        random,
      ),

    loss(weights, batch, random) {
      const varied = batch.map((example) => vary(example, random))
      const loss = lossOf(design, networkOf(weights), varied, dropoutOf(dropout, random))
      // One divisor for all batches, so that a tag counts the same in a batch of short articles.
      return tf.div(loss, batchTokens / 128)
    },

    async devLoss(weights) {
      let sum = 0
      for (const batch of devBatches) {
        const loss = tf.tidy(() =>
          lossOf({ ...design, hasSideTasks: false }, networkOf(weights), batch, keepAll),
        )
        sum += (await loss.data())[0]!
        loss.dispose()
      }
      return (
        sum / dev.reduce((tags, { phrases }) => tags + Math.min(phrases.length, PHRASE_SLOTS), 0)
      )
    },

    async keep(flat) {
      const arrays = { ...(await readWeights(flat, shapes)), readEmbedding: fixed }
      const weights = mapWeights(arrays, (array) => storeArray(array, 'int8'))
      await write(encodeGenerator({ ...description, weights }))
    },
  }
}
