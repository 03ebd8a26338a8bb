// What the generator learns beside writing phrases. The span and style heads feed the ranker. Left
// alone, title attention need not mean anything; the page shows it, so both directions get a nudge.

import * as tf from '@tensorflow/tfjs'
import { placesOf, type Source } from '../../generator/decoder.ts'
import type { Encoding } from '../../generator/encoder.ts'
import { SPAN_ROLES } from '../../generator/parameters.ts'
import { SHAPES } from '../../text/tokens.ts'
import type { Example } from './prepare.ts'

/** How much each counts: spans and echoes for each token, the others for each article. */
const SHARE = { spans: 0.15, echoes: 0.015, salience: 0.5, style: 0.3 }
const TINY = 1e-9
const MATCHES_NOTHING = -2

export function sideLoss(examples: Example[], encoding: Encoding, source: Source): tf.Scalar {
  const padding = tf.squeeze(source.bias, [1])
  const { roles, tagged } = spanTargets(examples, encoding.memory.shape[1])
  const spanLosses = tf.sub(tf.softplus(encoding.spanLogits), tf.mul(roles, encoding.spanLogits))
  const styles = examples.map(({ style }) =>
    Array.from({ length: source.styleLogits.shape[1] }, (_, i) => Number(i === style)),
  )
  return tf.addN([
    tf.mul(tf.sum(tf.mul(spanLosses, tf.expandDims(tf.exp(padding), 2))), SHARE.spans),
    tf.mul(echoLoss(examples, encoding, source), SHARE.echoes),
    tf.mul(crossEntropy(tagged, tf.softmax(tf.add(encoding.salience, padding))), SHARE.salience),
    tf.mul(crossEntropy(tf.tensor2d(styles), tf.softmax(source.styleLogits)), SHARE.style),
  ]) as tf.Scalar
}

export function crossEntropy(wanted: tf.Tensor, probabilities: tf.Tensor): tf.Scalar {
  return tf.neg(tf.sum(tf.mul(wanted, tf.log(tf.add(probabilities, TINY)))))
}

/** A token that the title also has should attend to it there. */
function echoLoss(examples: Example[], { contextToTitle }: Encoding, source: Source): tf.Scalar {
  const titleIds = examples.flatMap(({ context: { tokenIds, shape, titleLength } }) =>
    Array.from({ length: contextToTitle.shape[2] }, (_, j) =>
      j < titleLength && SHAPES[shape[j]!] !== 'symbol' ? tokenIds[j]! : MATCHES_NOTHING,
    ),
  )
  const isSame = tf.transpose(placesOf(source, titleIds), [0, 2, 1]) // [batch, time, title]
  return crossEntropy(tf.max(isSame, 2), tf.sum(tf.mul(contextToTitle, isSame), 2))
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

export function occurrences(text: Int32Array, phrase: number[]): number[] {
  const starts: number[] = []
  for (let at = text.indexOf(phrase[0]!); at >= 0; at = text.indexOf(phrase[0]!, at + 1)) {
    if (phrase.every((id, i) => text[at + i] === id)) starts.push(at)
  }
  return starts
}
