// The fused ops in plain tfjs ops: what the tests hold every kernel to, and what benchmarks
// measure them against.

import * as tf from '@tensorflow/tfjs-core'
import { gruCell } from './gru-cell.ts'
import { passSizes } from './gru.ts'
import { type DecoderStep, END, type Selection } from './select.ts'

export function plainBiGru(
  projected: tf.Tensor3D,
  recurrent: tf.Tensor3D,
  lengths: tf.Tensor1D,
): tf.Tensor3D {
  const { batch, time, hidden } = passSizes(projected, recurrent)
  return tf.tidy(() => {
    const halves = tf.split(projected, 2, 2)
    const directions = tf.unstack(recurrent).map((weights, direction) => {
      const [gates, candidate] = tf.split<tf.Tensor2D>(weights, [2 * hidden, hidden], 1)
      const inputs = tf.unstack(halves[direction]!, 1) as tf.Tensor2D[]
      const states: tf.Tensor2D[] = []
      let state = tf.zeros<tf.Rank.R2>([batch, hidden])
      for (let step = 0; step < time; step++) {
        const position = direction === 0 ? step : time - 1 - step
        const inside = tf.cast(tf.greater(tf.expandDims(lengths, 1), position), 'float32')
        const next = gruCell(inputs[position]!, state, { gates: gates!, candidate: candidate! })
        state = states[position] = tf.mul(next, inside)
      }
      return tf.stack(states, 1) as tf.Tensor3D
    })
    return tf.concat(directions, 2)
  })
}

export async function plainSelectNext(
  { logits, attention, copyGate, prior }: DecoderStep,
  ids: Int32Array,
  width: number,
): Promise<Selection> {
  const [beams, vocabulary] = logits.shape
  const idCount = ids.reduce((count, id) => Math.max(count, id + 1), vocabulary)
  const firstId = END + 1
  const choosable = idCount - firstId

  const tensors = tf.tidy(() => {
    const gate = tf.expandDims(copyGate, 1)
    const generated = tf.concat([tf.softmax(logits), tf.zeros([beams, idCount - vocabulary])], 1)
    const targets = tf.tensor2d(ids, [ids.length, 1], 'int32')
    const copied = tf.transpose(tf.scatterND(targets, tf.transpose(attention), [idCount, beams]))
    const mixed = tf.add(tf.mul(tf.sub(1, gate), generated), tf.mul(gate, copied))
    const scores = tf.mul(tf.expandDims(prior, 1), mixed) // [beams, idCount]
    const candidates = tf.reshape(tf.slice(scores, [0, firstId]), [-1])
    const { values, indices } = tf.topk(candidates, Math.min(width, candidates.size))
    return [values, indices, tf.slice(scores, [0, END], [beams, 1])]
  })
  const [values, indices, end] = await Promise.all(tensors.map((tensor) => tensor.data()))
  tf.dispose(tensors)

  const next = Array.from(indices!, (index, rank) => ({
    beam: Math.floor(index / choosable),
    id: firstId + (index % choosable),
    probability: values![rank]!,
  }))
  return { next: next.filter(({ probability }) => probability > 0), end: end as Float32Array }
}
