// How related a word is to the title: an LSTM reads the title, and the similarity head of Tai,
// Socher and Manning (2015) rates the word against its last state.

import * as tf from '@tensorflow/tfjs-core'
import { lstm } from '../nn/kernels/lstm.ts'
import { bucket, linear } from '../nn/layers.ts'
import { mapWeights, type FloatArray } from '../nn/weights.ts'
import { NO_TERM, type Passage } from './passage.ts'

/** 0: foreign to the article. 1: in the article. 2: in one of its tags. */
export const RATINGS = 3
export const TITLE_WORDS = 20
const HEAD = 32

// oxlint-disable-next-line typescript/explicit-function-return-type -- the names are the type
export function relatednessShapes(width: number) {
  return {
    titleInput: [width, 4 * width],
    titleBias: [4 * width],
    titleRecurrent: [width, 4 * width],
    productWeight: [width, HEAD],
    distanceWeight: [width, HEAD],
    headBias: [HEAD],
    ratingWeight: [HEAD, RATINGS],
    ratingBias: [RATINGS],
  }
}

export type RelatednessWeight = keyof ReturnType<typeof relatednessShapes>

/** For each article, the vectors of its title's terms and of the words to rate. Neither is empty. */
export interface Pairing {
  title: readonly Float32Array[]
  words: readonly Float32Array[]
}

/** [articles, `height`, ratings] */
export function ratingLogits(
  w: Record<RelatednessWeight, tf.Tensor>,
  pairings: readonly Pairing[],
  height: number,
): tf.Tensor3D {
  const titles = stack(
    pairings.map(({ title }) => title),
    TITLE_WORDS,
  ) // [articles, time, width]
  const words = stack(
    pairings.map(({ words }) => words),
    height,
  ) // [articles, words, width]
  const lengths = tf.tensor1d(
    pairings.map(({ title }) => title.length),
    'int32',
  )
  const isLast = tf.tensor3d(
    pairings.map(({ title }) => [
      Array.from({ length: TITLE_WORDS }, (_, i) => Number(i === title.length - 1)),
    ]),
  )
  const states = lstm(linear(titles, w.titleInput, w.titleBias), w.titleRecurrent, lengths)
  const title = tf.matMul(isLast, states) // [articles, 1, width]
  const product = linear(tf.mul<tf.Tensor3D>(title, words), w.productWeight, w.headBias)
  const distance = linear(tf.abs(tf.sub(title, words)), w.distanceWeight)
  return linear(tf.sigmoid(tf.add<tf.Tensor3D>(product, distance)), w.ratingWeight, w.ratingBias)
}

export function titleTerms({ words, titleLength }: Passage): number[] {
  const terms = words.slice(0, titleLength).map(({ term }) => term)
  return terms.filter((term) => term !== NO_TERM).slice(0, TITLE_WORDS)
}

/** Past 65,535 rows, tfjs's softmax on WebGPU runs out of bounds. */
const TERMS_AT_ONCE = 32_768

/** Each term's expected rating, scaled to 0..1. A title without terms tells none from another. */
export async function titleRelatedness(
  passage: Passage,
  vectors: readonly Float32Array[],
  weights: Record<RelatednessWeight, FloatArray>,
): Promise<Float64Array> {
  const title = titleTerms(passage).map((term) => vectors[term]!)
  if (title.length === 0) return new Float64Array(vectors.length)
  const relatedness = new Float64Array(vectors.length)
  for (let first = 0; first < vectors.length; first += TERMS_AT_ONCE) {
    const words = vectors.slice(first, first + TERMS_AT_ONCE)
    const ratings = tf.tidy(() => {
      const w = mapWeights(weights, ({ values, shape }) => tf.tensor(values, shape))
      return tf.softmax(ratingLogits(w, [{ title, words }], bucket(words.length, 32)))
    })
    const chances = await ratings.data().finally(() => ratings.dispose())
    relatedness.set(
      words.map((_, i) => chances[RATINGS * i + 1]! / 2 + chances[RATINGS * i + 2]!),
      first,
    )
  }
  return relatedness
}

/** Pads each list to `height`, and scales vectors of length 1 so that their entries are near 1. */
function stack(lists: readonly (readonly Float32Array[])[], height: number): tf.Tensor3D {
  const width = lists[0]![0]!.length
  const values = new Float32Array(lists.length * height * width)
  lists.forEach((list, i) =>
    list.forEach((vector, j) => values.set(vector, (i * height + j) * width)),
  )
  return tf.mul(tf.tensor3d(values, [lists.length, height, width]), Math.sqrt(width))
}
