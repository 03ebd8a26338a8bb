// What the generator is trained to lower. Callers free the tensors, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs'
import { toBatch } from '../../generator/batch.ts'
import { toSource } from '../../generator/decoder.ts'
import { encode } from '../../generator/encoder.ts'
import { force, type Target } from '../../generator/forcing.ts'
import { SPAN_ROLES, type Network } from '../../generator/parameters.ts'
import { UNKNOWN } from '../../generator/vocabulary.ts'
import type { Dropout } from '../../nn/layers.ts'
import { PHRASE_SLOTS, widthOf } from './batches.ts'
import type { Example } from './prepare.ts'

/** How much each side task counts beside the phrases' likelihood. */
const SHARE = { spans: 0.15, salience: 0.5, style: 0.3 }
const TINY = 1e-9

/** Both are sums over the batch. */
export type Loss = {
  /** The paper's loss: the negative log likelihood of the tags. */
  phrases: tf.Scalar
  /** That, plus the side tasks. */
  total: tf.Scalar
}

export function lossOf(w: Network, examples: Example[], dropout: Dropout): Loss {
  const width = widthOf(examples[0]!)
  const windows = examples.map(({ context }) => ({ context, from: 0, to: context.tokenIds.length }))
  const batch = toBatch(windows, width, w.embedding.shape[0])
  const { padding } = batch.context
  const tokenIds = new Int32Array(examples.length * width).fill(-1)
  examples.forEach(({ context }, row) => tokenIds.set(context.tokenIds, row * width))

  const encoding = encode(w, batch, dropout)
  const source = toSource(w, encoding, padding, tokenIds)
  const slots = examples.map((example) => targetsOf(example, w.vocabularyWeight.shape[1]))
  const { generated, copied } = force(w, source, slots.flat(), dropout)
  const stepWeights = new Float32Array(generated.size)
  stepWeights.set(
    slots.flatMap((targets, row) =>
      targets.flatMap((target) =>
        target ? Array<number>(target.ids.length + 1).fill(examples[row]!.weight) : [],
      ),
    ),
  )
  const phrases = crossEntropy(tf.tensor1d(stepWeights), tf.add(generated, copied))

  const { roles, tagged } = spanTargets(examples, width)
  const inText = tf.expandDims(tf.exp(padding), 2)
  const spans = tf.sum(
    tf.mul(tf.sub(tf.softplus(encoding.spanLogits), tf.mul(roles, encoding.spanLogits)), inText),
  )
  // Left alone, title-to-context attention need not mean anything; the page shows it, so it must.
  const salience = crossEntropy(tagged, tf.softmax(tf.add(encoding.salience, padding)))
  const styles = examples.map(({ style }) =>
    Array.from({ length: source.styleLogits.shape[1] }, (_, i) => Number(i === style)),
  )
  const style = crossEntropy(tf.tensor2d(styles), tf.softmax(source.styleLogits))

  const side = [
    tf.mul(spans, SHARE.spans),
    tf.mul(salience, SHARE.salience),
    tf.mul(style, SHARE.style),
  ]
  return { phrases, total: tf.addN([phrases, ...side]) as tf.Scalar }
}

function crossEntropy(wanted: tf.Tensor, probabilities: tf.Tensor): tf.Scalar {
  return tf.neg(tf.sum(tf.mul(wanted, tf.log(tf.add(probabilities, TINY)))))
}

/** A token that can be neither written nor copied is learned as unknown. */
function targetsOf({ context, phrases, style }: Example, written: number): (Target | undefined)[] {
  const reachable = (id: number): number =>
    id < written || context.tokenIds.includes(id) ? id : UNKNOWN
  return Array.from(
    { length: PHRASE_SLOTS },
    (_, slot) => phrases[slot] && { ids: phrases[slot].map(reachable), style },
  )
}

/** Each token's roles in the tags' occurrences, and a distribution in which each tag weighs alike. */
function spanTargets(
  examples: Example[],
  width: number,
): { roles: tf.Tensor3D; tagged: tf.Tensor2D } {
  const roles = new Float32Array(examples.length * width * SPAN_ROLES)
  const tagged = new Float32Array(examples.length * width)
  examples.forEach(({ context, phrases }, row) => {
    const present = phrases
      .map((phrase) => ({ length: phrase.length, starts: occurrences(context.tokenIds, phrase) }))
      .filter(({ starts }) => starts.length > 0)
    for (const { length, starts } of present) {
      for (const first of starts.map((start) => row * width + start)) {
        roles[first * SPAN_ROLES] = roles[(first + length - 1) * SPAN_ROLES + 2] = 1
        for (let at = first; at < first + length; at++) {
          roles[at * SPAN_ROLES + 1] = 1
          tagged[at]! += 1 / (present.length * starts.length * length)
        }
      }
    }
  })
  return {
    roles: tf.tensor3d(roles, [examples.length, width, SPAN_ROLES]),
    tagged: tf.tensor2d(tagged, [examples.length, width]),
  }
}

function occurrences(text: Int32Array, phrase: number[]): number[] {
  const starts: number[] = []
  for (let at = text.indexOf(phrase[0]!); at >= 0; at = text.indexOf(phrase[0]!, at + 1)) {
    if (phrase.every((id, i) => text[at + i] === id)) starts.push(at)
  }
  return starts
}
