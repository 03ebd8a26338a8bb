// The decoder's attention weights, from its scores, as one op.

import * as tf from '@tensorflow/tfjs-core'
import { canFuse } from './register.ts'

export const ATTENTION = 'Attention'

export type Attending = {
  scores: tf.Tensor3D // [batch, phrases, time]
  bias: tf.Tensor3D // [batch, 1, time]
  /** Goes to each place whose previous id is the phrase's last id. */
  bonus: tf.Tensor3D // [batch, phrases, 1]
  lastIds: tf.Tensor1D // [batch phrases], int32
  previousIds: tf.Tensor3D // [batch, 1, time], int32
}

export type AttentionInputs = Record<keyof Attending, tf.TensorInfo>

/** softmax(scores + bias + bonus), over time. */
export function attentionWeights(inputs: Attending): tf.Tensor3D {
  if (!canFuse(ATTENTION)) return plainAttentionWeights(inputs)
  const { assertShapesMatch } = tf.util
  const [batch, phrases, time] = inputs.scores.shape
  assertShapesMatch(inputs.bias.shape, [batch, 1, time], 'attention, bias:')
  assertShapesMatch(inputs.bonus.shape, [batch, phrases, 1], 'attention, bonus:')
  assertShapesMatch(inputs.lastIds.shape, [batch * phrases], 'attention, lastIds:')
  assertShapesMatch(inputs.previousIds.shape, [batch, 1, time], 'attention, previousIds:')
  return tf.engine().runKernel(ATTENTION, inputs)
}

export function plainAttentionWeights(inputs: Attending): tf.Tensor3D {
  const { scores, bias, bonus, lastIds, previousIds } = inputs
  return tf.tidy(() => {
    const follows = tf.cast(tf.equal(previousIds, tf.reshape(lastIds, bonus.shape)), 'float32')
    return tf.softmax(tf.add<tf.Tensor3D>(tf.add(scores, tf.mul(follows, bonus)), bias))
  })
}
