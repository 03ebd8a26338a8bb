// The fused ops in plain tfjs ops: what the tests hold every kernel to, and what benchmarks
// measure them against.

import * as tf from '@tensorflow/tfjs-core'
import { plainGruCell, splitRecurrent } from './gru-cell.ts'
import { passSizes } from './gru.ts'
import { type DecoderStep, END, readSelection, type Selection } from './select.ts'

export function plainBiGru(
  projected: tf.Tensor3D,
  recurrent: tf.Tensor3D,
  lengths: tf.Tensor1D,
): tf.Tensor3D {
  const { batch, time, hidden } = passSizes(projected, recurrent)
  return tf.tidy(() => {
    const halves = tf.split(projected, 2, 2)
    const directions = tf.unstack(recurrent).map((weights, direction) => {
      const split = splitRecurrent(weights)
      const inputs = tf.unstack(halves[direction]!, 1) as tf.Tensor2D[]
      const states: tf.Tensor2D[] = []
      let state = tf.zeros<tf.Rank.R2>([batch, hidden])
      for (let step = 0; step < time; step++) {
        const position = direction === 0 ? step : time - 1 - step
        const inside = tf.cast(tf.greater(tf.expandDims(lengths, 1), position), 'float32')
        const next = plainGruCell(inputs[position]!, state, split)
        state = states[position] = tf.mul(next, inside)
      }
      return tf.stack(states, 1) as tf.Tensor3D
    })
    return tf.concat(directions, 2)
  })
}

export async function plainSelectNext(
  step: DecoderStep,
  ids: Int32Array,
  width: number,
): Promise<Selection> {
  const choices = plainChooseNext(step, ids, width)
  return readSelection(choices, width).finally(() => choices.dispose())
}

export function plainChooseNext(
  { logits, attention, copyGate, prior }: DecoderStep,
  ids: Int32Array,
  width: number,
): tf.Tensor1D {
  const [beams, vocabulary] = logits.shape
  const idCount = ids.reduce((count, id) => Math.max(count, id + 1), vocabulary)
  const firstId = END + 1
  const choosable = idCount - firstId

  return tf.tidy(() => {
    const gate = tf.expandDims(copyGate, 1)
    const generated = tf.concat([tf.softmax(logits), tf.zeros([beams, idCount - vocabulary])], 1)
    const targets = tf.tensor2d(ids, [ids.length, 1], 'int32')
    const copied = tf.transpose(tf.scatterND(targets, tf.transpose(attention), [idCount, beams]))
    const mixed = tf.add(tf.mul(tf.sub(1, gate), generated), tf.mul(gate, copied))
    const scores = tf.mul(tf.expandDims(prior, 1), mixed) // [beams, idCount]
    const candidates = tf.reshape(tf.slice(scores, [0, firstId]), [-1])
    const { values, indices } = tf.topk(candidates, Math.min(width, candidates.size))
    const beam = tf.floorDiv(indices, tf.scalar(choosable, 'int32'))
    const id = tf.add(tf.sub(indices, tf.mul(beam, choosable)), firstId)
    const best = tf.stack([values, tf.cast(beam, 'float32'), tf.cast(id, 'float32')], 1)
    const choices = tf.pad(best, [
      [0, width - values.size],
      [0, 0],
    ])
    const ends = tf.slice(scores, [0, END], [beams, 1])
    return tf.concat1d([tf.reshape(choices, [-1]), tf.reshape(ends, [-1])])
  })
}
