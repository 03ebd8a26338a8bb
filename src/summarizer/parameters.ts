// The summariser's sizes, and the name and shape of every weight.

import * as tf from '@tensorflow/tfjs-core'
import { FEATURES } from './features.ts'
import { CUES } from './prompt.ts'

export interface Sizes {
  /** Of a word vector, and of the embedding of a written word. */
  embedding: number
  /** Of one direction of an encoder LSTM. The memory and the decoder's state are twice as wide. */
  hidden: number
  written: number
  featureRows: number
}

const FEATURE_WIDTH = 32
const ATTENTION_WIDTH = 64

// oxlint-disable-next-line typescript/explicit-function-return-type -- the names are the type
export function shapesOf({ embedding, hidden, written, featureRows }: Sizes) {
  const wide = 2 * hidden
  return {
    featureEmbedding: [featureRows, FEATURE_WIDTH],
    writtenEmbedding: [written, embedding],
    lowerInput: [embedding + FEATURES * FEATURE_WIDTH, 8 * hidden],
    lowerBias: [8 * hidden],
    lowerForward: [hidden, 4 * hidden],
    lowerBackward: [hidden, 4 * hidden],
    upperInput: [wide, 8 * hidden],
    upperBias: [8 * hidden],
    upperForward: [hidden, 4 * hidden],
    upperBackward: [hidden, 4 * hidden],
    decoderInput: [embedding + wide, 4 * wide],
    decoderBias: [4 * wide],
    decoderRecurrent: [wide, 4 * wide],
    keyWeight: [wide, ATTENTION_WIDTH],
    queryWeight: [wide, ATTENTION_WIDTH],
    queryBias: [ATTENTION_WIDTH],
    scoreWeight: [ATTENTION_WIDTH],
    cueWeight: [wide, CUES],
    cueBias: [CUES],
    outputWeight: [2 * wide, embedding],
    outputBias: [embedding],
    vocabularyBias: [written],
    switchWeight: [2 * wide + embedding, 1],
    switchBias: [1],
  } satisfies Record<string, number[]>
}

export type WeightName = keyof ReturnType<typeof shapesOf>
export type Weights = Record<WeightName, tf.Tensor>

export type Network = Weights & {
  vocabularyWeight: tf.Tensor // [embedding, written]: the embedding, transposed
  /** Without the pointer, every word comes from the vocabulary. */
  pointer: boolean
}

export function toNetwork(weights: Weights, pointer: boolean): Network {
  return { ...weights, vocabularyWeight: tf.transpose(weights.writtenEmbedding), pointer }
}
