// The generator's file in a model pack, and its upload to the backend in use.

import * as msgpack from '@msgpack/msgpack'
import * as tf from '@tensorflow/tfjs-core'
import { uploadWeights, type StoredArray } from '../nn/weights.ts'
import { encode, type Encoder } from './encoder.ts'
import { forServing, toNetwork, type Network, type WeightName } from './parameters.ts'
import { createVocabulary, type Vocabulary } from './vocabulary.ts'

export interface GeneratorFile {
  keys: string[]
  spellings: string[]
  posTags: string[]
  styles: string[]
  /** The longest stretch of tokens that it was trained to read in one pass. */
  window: number
  weights: Record<WeightName, StoredArray>
}

export interface Generator extends Pick<GeneratorFile, 'posTags' | 'styles' | 'window'> {
  vocabulary: Vocabulary
  encode: Encoder
  /** The caller frees it, with `tf.dispose`. */
  network: Network
}

export function encodeGenerator(file: GeneratorFile): Uint8Array {
  return msgpack.encode(file)
}

export function loadGenerator(bytes: Uint8Array): Generator {
  const { keys, spellings, weights, ...settings } = msgpack.decode(bytes) as GeneratorFile
  return {
    ...settings,
    encode,
    vocabulary: createVocabulary(keys, spellings),
    network: tf.tidy(() => forServing(toNetwork(uploadWeights(weights)))),
  }
}
