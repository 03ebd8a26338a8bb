// The generator's sizes, and the name and shape of every weight.

import * as tf from '@tensorflow/tfjs-core'
import { quantize } from '../nn/kernels/quantized.ts'
import { KEYPHRASE_TYPES } from '../text/standard.ts'

export interface Sizes {
  embedding: number
  /** The rest of a token's input; see `featureCount`. */
  features: number
  /** Of one direction of a GRU. The memory and the decoder's state are twice as wide. */
  hidden: number
  /** Tokens that the decoder can write. Their embeddings are trained. */
  written: number
  /** Further tokens and words that the encoder knows. Their embeddings stay as pretrained. */
  read: number
  /** Ways of tagging that the decoder can imitate, one for each kind of training source. */
  styles: number
}

/**
 * The span head's columns: whether a token begins a tag, lies inside one, ends one, and lies inside a
 * core one. Then one for each type that a tag around it would have.
 */
export const Role = { begin: 0, inside: 1, end: 2, core: 3, firstType: 4 } as const
export const SPAN_ROLES = Role.firstType + KEYPHRASE_TYPES.length

// oxlint-disable-next-line typescript/explicit-function-return-type -- the names are the type
export function shapesOf({ embedding, features, hidden, written, read, styles }: Sizes) {
  const input = embedding + features
  const wide = 2 * hidden
  return {
    writtenEmbedding: [written, embedding],
    readEmbedding: [read, embedding],
    contextInput: [input, 6 * hidden],
    contextBias: [6 * hidden],
    contextRecurrent: [2, hidden, 3 * hidden],
    titleInput: [input, 6 * hidden],
    titleBias: [6 * hidden],
    titleRecurrent: [2, hidden, 3 * hidden],
    similarityContext: [wide, 1],
    similarityTitle: [wide, 1],
    similarityProduct: [wide],
    mergeInput: [4 * wide, 6 * hidden],
    mergeBias: [6 * hidden],
    mergeRecurrent: [2, hidden, 3 * hidden],
    spanWeight: [wide, SPAN_ROLES],
    spanBias: [SPAN_ROLES],
    styleWeight: [2 * wide, styles],
    styleBias: [styles],
    styleEmbedding: [styles, embedding],
    startWeight: [2 * wide, wide],
    startBias: [wide],
    decoderInput: [2 * embedding, 3 * wide],
    decoderBias: [3 * wide],
    decoderGates: [wide, 2 * wide],
    decoderCandidate: [wide, wide],
    queryWeight: [wide, wide],
    followWeight: [wide, 1],
    followBias: [1],
    outputWeight: [2 * wide, embedding],
    outputBias: [embedding],
    vocabularyBias: [written],
    copyWeight: [embedding, 1],
    copyBias: [1],
  } satisfies Record<string, number[]>
}

export type WeightName = keyof ReturnType<typeof shapesOf>
export type Weights = Record<WeightName, tf.Tensor>

/** The weights, with some laid out as they are used. */
export type Network = Omit<
  Weights,
  'writtenEmbedding' | 'readEmbedding' | 'decoderGates' | 'decoderCandidate'
> & {
  embedding: tf.Tensor2D // [written + read, embedding]
  vocabularyWeight: tf.Tensor2D // [embedding, written]
  decoderRecurrent: tf.Tensor2D // [wide, 3 wide]
} & Record<`mergeOf${'H' | 'A' | 'HA' | 'HB'}`, tf.Tensor> // the quarters of mergeInput

export function toNetwork(weights: Weights): Network {
  const { writtenEmbedding, readEmbedding, decoderGates, decoderCandidate, ...rest } = weights
  const quarters = tf.split(weights.mergeInput, 4)
  return {
    ...rest,
    embedding: tf.concat([writtenEmbedding, readEmbedding]) as tf.Tensor2D,
    vocabularyWeight: tf.transpose(writtenEmbedding) as tf.Tensor2D,
    decoderRecurrent: tf.concat([decoderGates, decoderCandidate], 1) as tf.Tensor2D,
    mergeOfH: quarters[0]!,
    mergeOfA: quarters[1]!,
    mergeOfHA: quarters[2]!,
    mergeOfHB: quarters[3]!,
  }
}

/** The matrices of the big products. */
const QUANTIZED = [
  'contextInput',
  'contextRecurrent',
  'titleInput',
  'titleRecurrent',
  'mergeOfA',
  'mergeRecurrent',
  'decoderInput',
  'decoderRecurrent',
  'queryWeight',
  'outputWeight',
  'vocabularyWeight',
] as const

/** The network at its fastest, but no longer fit to train. */
export function forServing(w: Network): Network {
  return { ...w, ...Object.fromEntries(QUANTIZED.map((name) => [name, quantize(w[name])])) }
}
