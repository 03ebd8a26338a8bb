// The generator's file in a model pack, and its upload to the backend in use.

import * as msgpack from '@msgpack/msgpack'
import * as tf from '@tensorflow/tfjs-core'
import { restoreArray, uploadWeights, type StoredArray } from '../nn/weights.ts'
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

/** A generator whose weights are still as the file has them. */
export type StoredGenerator = Omit<Generator, 'encode' | 'network'> & Pick<GeneratorFile, 'weights'>

export function encodeGenerator(file: GeneratorFile): Uint8Array {
  return msgpack.encode(file)
}

export function decodeGenerator(bytes: Uint8Array): GeneratorFile {
  return msgpack.decode(bytes) as GeneratorFile
}

/** The embedding, which also serves the extractors as word vectors. */
export function generatorVectors(bytes: Uint8Array): {
  words: string[]
  width: number
  values: Float32Array
} {
  const { keys, weights } = decodeGenerator(bytes)
  const [written, read] = [weights.writtenEmbedding, weights.readEmbedding].map(restoreArray)
  const values = new Float32Array(written!.values.length + read!.values.length)
  values.set(written!.values)
  values.set(read!.values, written!.values.length)
  return { words: keys, width: written!.shape[1]!, values }
}

export function readGenerator(bytes: Uint8Array): StoredGenerator {
  const { keys, spellings, ...rest } = decodeGenerator(bytes)
  return { ...rest, vocabulary: createVocabulary(keys, spellings) }
}

export function loadGenerator(bytes: Uint8Array): Generator {
  const { weights, ...rest } = readGenerator(bytes)
  return { ...rest, encode, network: tf.tidy(() => forServing(toNetwork(uploadWeights(weights)))) }
}
