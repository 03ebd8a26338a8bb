// The attention decoder with its copy gate. Letters follow docs/methods.md. Each article of a batch
// decodes several phrases at once: its tags in training, its beam in use.
// Callers free the tensors, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs-core'
import { gruCell } from '../nn/kernels/gru-cell.ts'
import { lookup } from '../nn/kernels/lookup.ts'
import { linear, type Dropout } from '../nn/layers.ts'
import { embeddingRow } from './batch.ts'
import { attend, type Encoding } from './encoder.ts'
import type { Network } from './parameters.ts'

/** What the decoder reads at every step. */
export type Source = {
  memory: tf.Tensor3D // [batch, time, wide]
  keys: tf.Tensor3D // [batch, wide, time]
  bias: tf.Tensor3D // [batch, 1, time], added to the attention scores
  tokenIds: Int32Array // [batch time], -1 for padding
  start: tf.Tensor2D // [batch, wide]
  styleLogits: tf.Tensor2D // [batch, styles]
}

export type State = {
  hidden: tf.Tensor2D // [batch phrases, wide]
  output: tf.Tensor2D // [batch phrases, embedding]
}

export type Step = State & {
  attention: tf.Tensor3D // [batch, phrases, time]
}

/** For each of the batch's phrases, the token written last (END at first) and the style wanted. */
export interface Prompt {
  lastIds: number[]
  styles: number[]
}

/** `bias` is [batch, time]. */
export function toSource(
  w: Network,
  { memory, salience }: Pick<Encoding, 'memory' | 'salience'>,
  bias: tf.Tensor2D,
  tokenIds: Int32Array,
): Source {
  const pooled = tf.concat([attend(bias, memory), attend(tf.add(salience, bias), memory)], 2)
  const summary = tf.reshape<tf.Rank.R2>(pooled, [bias.shape[0], -1])
  return {
    memory,
    keys: tf.transpose(memory, [0, 2, 1]),
    bias: tf.expandDims(bias, 1),
    tokenIds,
    start: tf.tanh(linear(summary, w.startWeight, w.startBias)),
    styleLogits: linear(summary, w.styleWeight, w.styleBias),
  }
}

export function startState(w: Network, { start }: Source, phrases: number): State {
  const [batch, wide] = start.shape
  return {
    hidden: tf.reshape(tf.tile(start, [1, phrases]), [batch * phrases, wide]),
    output: tf.zeros([batch * phrases, w.embedding.shape[1]]),
  }
}

export function decodeStep(
  w: Network,
  source: Source,
  state: State,
  prompt: Prompt,
  dropout: Dropout,
): Step {
  const [batch, , wide] = source.memory.shape
  const rows = prompt.lastIds.map((id) => embeddingRow(id, w.embedding.shape[0]))
  const e = tf.add(
    dropout(lookup(w.embedding, tf.tensor1d(rows, 'int32'))),
    lookup(w.styleEmbedding as tf.Tensor2D, tf.tensor1d(prompt.styles, 'int32')),
  )
  const input = linear(
    tf.concat([e, state.output], 1) as tf.Tensor2D,
    w.decoderInput,
    w.decoderBias,
  )
  const hidden = gruCell(input, state.hidden, {
    gates: w.decoderGates as tf.Tensor2D,
    candidate: w.decoderCandidate as tf.Tensor2D,
  })

  const s = tf.reshape(hidden, [batch, -1, wide]) // [batch, phrases, wide]
  const scores = tf.matMul(linear(s, w.queryWeight), source.keys) // [batch, phrases, time]
  // Places right after the token written last get a learned bonus, so unknown names copy whole.
  const bonus = tf.mul(placesOf(source, prompt.lastIds, 1), linear(s, w.followWeight, w.followBias))
  const attention = tf.softmax(tf.add(tf.add(scores, bonus), source.bias)) as tf.Tensor3D

  const attended = tf.reshape<tf.Rank.R2>(tf.matMul(attention, source.memory), [-1, wide])
  const output = tf.tanh(
    linear(dropout(tf.concat([attended, hidden], 1)), w.outputWeight, w.outputBias),
  )
  return { hidden, output, attention }
}

/** P(y) = (1 - copyGate) softmax(logits)[y] + copyGate (the attention on the places of y) */
export function readOut(
  w: Network,
  output: tf.Tensor2D,
): { logits: tf.Tensor2D; copyGate: tf.Tensor1D } {
  return {
    logits: linear(output, w.vocabularyWeight, w.vocabularyBias),
    copyGate: tf.squeeze(tf.sigmoid(linear(output, w.copyWeight, w.copyBias)), [1]),
  }
}

/** [batch, phrases, time]: 1 at `shift` places after each token that has the phrase's id. */
export function placesOf({ memory, tokenIds }: Source, ids: number[], shift = 0): tf.Tensor3D {
  const [batch, time] = memory.shape
  const phrases = ids.length / batch
  const places = new Float32Array(ids.length * time)
  ids.forEach((id, row) => {
    const start = Math.floor(row / phrases) * time
    const text = tokenIds.subarray(start, start + time - shift)
    for (let at = text.indexOf(id); at >= 0; at = text.indexOf(id, at + 1))
      places[row * time + at + shift] = 1
  })
  return tf.tensor3d(places, [batch, phrases, time])
}
