// What the generator learns beside writing phrases. The span and style heads feed the ranker. Left
// alone, title attention need not mean anything; the page shows it, so both directions get a nudge.

import * as tf from '@tensorflow/tfjs'
import { placesOf, type Source } from '../../generator/decoder.ts'
import type { Encoding } from '../../generator/encoder.ts'
import { Role, SPAN_ROLES } from '../../generator/parameters.ts'
import { SHAPES } from '../../text/tokens.ts'
import { occurrences, type Example } from './examples.ts'

/** How much each counts: spans and echoes for each token, the others for each article. */
const SHARE = { spans: 0.2, echoes: 0.015, salience: 0.5, style: 0.3 }
/** Of a tag's type, beside a token's other roles. */
const TYPE_WEIGHT = 2
const TINY = 1e-9
const MATCHES_NOTHING = -2

export function sideLoss(examples: Example[], encoding: Encoding, source: Source): tf.Scalar {
  const padding = tf.squeeze(source.bias, [1])
  const { roles, taught, tagged } = spanTargets(examples, encoding.memory.shape[1])
  const spanLosses = tf.sub(tf.softplus(encoding.spanLogits), tf.mul(roles, encoding.spanLogits))
  const styles = examples.map(({ style }) =>
    Array.from({ length: source.styleLogits.shape[1] }, (_, i) => Number(i === style)),
  )
  return tf.addN([
    tf.mul(tf.sum(tf.mul(spanLosses, taught)), SHARE.spans),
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

/**
 * Each token's roles in the tags' occurrences, how much each of those counts, and a distribution over
 * the tokens in which each tag weighs alike.
 */
function spanTargets(
  examples: Example[],
  width: number,
): { roles: tf.Tensor3D; taught: tf.Tensor3D; tagged: tf.Tensor2D } {
  const roles = new Float32Array(examples.length * width * SPAN_ROLES)
  const taught = new Float32Array(roles.length)
  const tagged = new Float32Array(examples.length * width)
  const cell = (at: number, role: number): number => at * SPAN_ROLES + role
  examples.forEach(({ context: { tokenIds }, phrases }, row) => {
    for (let at = row * width; at < row * width + tokenIds.length; at++)
      taught.fill(1, cell(at, 0), cell(at, Role.firstType))
    const present = phrases
      .map((phrase) => ({
        ...phrase,
        places: phrase.forms.flatMap((form) =>
          occurrences(tokenIds, form).map((start) => ({ first: row * width + start, form })),
        ),
      }))
      .filter(({ places }) => places.length > 0)
    // Hà Nội within Công an Hà Nội has the type of the longer tag, which so comes last.
    present.sort((a, b) => a.forms[0]!.length - b.forms[0]!.length)
    for (const { places, core, type } of present) {
      for (const { first, form } of places) {
        roles[cell(first, Role.begin)] = roles[cell(first + form.length - 1, Role.end)] = 1
        for (let at = first; at < first + form.length; at++) {
          roles[cell(at, Role.inside)] = 1
          if (core) roles[cell(at, Role.core)] = 1
          tagged[at]! += 1 / (present.length * places.length * form.length)
          if (type < 0) continue
          const types = [cell(at, Role.firstType), cell(at + 1, 0)] as const
          taught.fill(TYPE_WEIGHT / Math.sqrt(places.length * form.length), ...types)
          roles.fill(0, ...types)[types[0] + type] = 1
        }
      }
    }
  })
  const shape: [number, number, number] = [examples.length, width, SPAN_ROLES]
  return {
    roles: tf.tensor3d(roles, shape),
    taught: tf.tensor3d(taught, shape),
    tagged: tf.tensor2d(tagged, [examples.length, width]),
  }
}
