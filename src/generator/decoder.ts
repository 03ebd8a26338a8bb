// The attention decoder with its copy gate. Letters follow docs/methods.md. Each article of a batch
// decodes several phrases at once: its tags in training, its beam in use.
// Callers free the tensors, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs-core'
import { attentionWeights } from '../nn/kernels/attention.ts'
import { gruCell } from '../nn/kernels/gru-cell.ts'
import { lookup } from '../nn/kernels/lookup.ts'
import { quantize } from '../nn/kernels/quantized.ts'
import { linear, type Dropout } from '../nn/layers.ts'
import { attend, type Encoding } from './encoder.ts'
import type { Network } from './parameters.ts'

/** What the decoder reads at every step. */
export type Source = {
  memory: tf.Tensor3D // [batch, time, wide]
  keys: tf.Tensor3D // [batch, wide, time]
  bias: tf.Tensor3D // [batch, 1, time], added to the attention scores
  tokenIds: Int32Array // [batch time], -1 for padding
  previousIds: tf.Tensor3D // [batch, 1, time]: the id of the token before each place
  start: tf.Tensor2D // [batch, wide]
  styleLogits: tf.Tensor2D // [batch, styles]
}

export type State = {
  hidden: tf.Tensor2D // [batch phrases, wide]
  output: tf.Tensor2D // [batch phrases, embedding]
  style: tf.Tensor2D // [batch phrases, embedding]: stays as it starts
}

export type Step = State & {
  attention: tf.Tensor3D // [batch, phrases, time]
}

/** For each of the batch's phrases, the token written last (END at first). */
export interface Prompt {
  ids: tf.Tensor1D
  embeddingRows: tf.Tensor1D
}

/** `bias` is [batch, time]. */
export function toSource(
  w: Network,
  { memory, salience }: Pick<Encoding, 'memory' | 'salience'>,
  bias: tf.Tensor2D,
  tokenIds: Int32Array,
): Source {
  const pooled = tf.concat([attend(bias, memory), attend(tf.add(salience, bias), memory)], 2)
  const [batch, time] = bias.shape
  const summary = tf.reshape<tf.Rank.R2>(pooled, [batch, -1])
  const previousIds = tokenIds.map((_, at) => (at % time > 0 ? tokenIds[at - 1]! : -1))
  return {
    memory,
    keys: quantize(tf.transpose(memory, [0, 2, 1])),
    bias: tf.expandDims(bias, 1),
    tokenIds,
    previousIds: tf.tensor3d(previousIds, [batch, 1, time], 'int32'),
    start: tf.tanh(linear(summary, w.startWeight, w.startBias)),
    styleLogits: linear(summary, w.styleWeight, w.styleBias),
  }
}

/** `styles` holds the style wanted of each of the batch's phrases. */
export function startState(w: Network, { start }: Source, styles: number[]): State {
  const [batch, wide] = start.shape
  return {
    hidden: tf.reshape(tf.tile(start, [1, styles.length / batch]), [styles.length, wide]),
    output: tf.zeros([styles.length, w.embedding.shape[1]]),
    style: lookup(w.styleEmbedding as tf.Tensor2D, tf.tensor1d(styles, 'int32')) as tf.Tensor2D,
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
  const e = tf.add(dropout(lookup(w.embedding, prompt.embeddingRows)), state.style)
  const input = linear(
    tf.concat([e, state.output], 1) as tf.Tensor2D,
    w.decoderInput,
    w.decoderBias,
  )
  const hidden = gruCell(input, state.hidden, w.decoderRecurrent)

  const s = tf.reshape<tf.Rank.R3>(hidden, [batch, -1, wide]) // [batch, phrases, wide]
  const attention = attentionWeights({
    scores: linear(linear(s, w.queryWeight), source.keys), // [batch, phrases, time]
    bias: source.bias,
    // Places right after the token written last get a learned bonus, so unknown names copy whole.
    bonus: linear(s, w.followWeight, w.followBias),
    lastIds: prompt.ids,
    previousIds: source.previousIds,
  })

  const attended = tf.reshape<tf.Rank.R2>(tf.matMul(attention, source.memory), [-1, wide])
  const output = tf.tanh(
    linear(dropout(tf.concat([attended, hidden], 1)), w.outputWeight, w.outputBias),
  )
  return { hidden, output, style: state.style, attention }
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

/** [batch, phrases, time]: 1 at each token that has the phrase's id. */
export function placesOf({ memory, tokenIds }: Source, ids: number[]): tf.Tensor3D {
  const [batch, time] = memory.shape
  const phrases = ids.length / batch
  const places = new Float32Array(ids.length * time)
  ids.forEach((id, row) => {
    const start = Math.floor(row / phrases) * time
    const text = tokenIds.subarray(start, start + time)
    for (let at = text.indexOf(id); at >= 0; at = text.indexOf(id, at + 1))
      places[row * time + at] = 1
  })
  return tf.tensor3d(places, [batch, phrases, time])
}
