// The pointer-generator decoder (See, Liu and Manning 2017), in the form of Cui, Li, Zhang and Lü.
// `steps` are a headline's words in training, and the beam's hypotheses in use; only the LSTM
// between `decoderInput` and `readOut` tells them apart. Callers free the tensors, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs-core'
import { lookup } from '../nn/kernels/lookup.ts'
import { linear, type Dropout } from '../nn/layers.ts'
import type { Source } from './encoder.ts'
import type { Network } from './parameters.ts'
import type { Prompt } from './prompt.ts'

export type Input = {
  e: tf.Tensor3D // [batch, steps, embedding]
  projected: tf.Tensor3D // [batch, steps, 4 wide]
  cues: Prompt['cues']
}

/** P(y) = (1 - copyGate) softmax(logits)[y] + copyGate (the attention on the places of y) */
export type Output = {
  logits: tf.Tensor2D // [batch steps, written]
  attention: tf.Tensor2D // [batch steps, time]
  /** The paper's 1 - p_gen. */
  copyGate: tf.Tensor1D // [batch steps]
}

/** A copied word often has no embedding, so the memory at its place is read too. */
export function decoderInput(w: Network, source: Source, prompt: Prompt, dropout: Dropout): Input {
  const e = dropout(lookup(w.writtenEmbedding as tf.Tensor2D, prompt.lastIds)) as tf.Tensor3D
  const x = tf.concat([e, tf.matMul<tf.Tensor3D>(prompt.reading, source.memory)], 2)
  return { e, projected: linear(x, w.decoderInput, w.decoderBias), cues: prompt.cues }
}

/** `s` is the LSTM's state, [batch, steps, wide]. */
export function readOut(
  w: Network,
  { memory, keys, padding }: Source,
  { e, cues }: Input,
  s: tf.Tensor3D,
  dropout: Dropout,
): Output {
  const [batch, steps] = s.shape
  const [rows, time] = [batch * steps, memory.shape[1]]

  // score_ti = v . tanh(W m_i + U s_t + b) + (W s_t + b) . cues_ti
  const query = tf.expandDims(linear(s, w.queryWeight, w.queryBias), 3) // [batch, steps, attention, 1]
  const pairs = tf.reshape(tf.tanh(tf.add(keys, query)), [rows, -1, time]) // [rows, attention, time]
  const v = tf.add(tf.zeros([rows, 1, 1]), w.scoreWeight)
  const cueWeights = tf.reshape(linear(s, w.cueWeight, w.cueBias), [rows, 1, -1])
  const scores = tf.add(tf.matMul(v, pairs), tf.matMul(cueWeights, cues))
  const attention = tf.softmax(tf.add(tf.reshape(scores, [batch, steps, time]), padding))

  const state = dropout(tf.concat([tf.matMul<tf.Tensor3D>(attention, memory), s], 2)) // [context ; s]
  const output = tf.reshape<tf.Rank.R2>(tf.tanh(linear(state, w.outputWeight, w.outputBias)), [
    rows,
    -1,
  ])
  const generates = linear(tf.concat([state, e], 2), w.switchWeight, w.switchBias)
  return {
    logits: linear(output, w.vocabularyWeight, w.vocabularyBias),
    attention: tf.reshape(attention, [rows, time]),
    copyGate: w.pointer ? tf.reshape(tf.sigmoid(tf.neg(generates)), [rows]) : tf.zeros([rows]),
  }
}
