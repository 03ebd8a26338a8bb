// The decoder's score-and-select step as one op: the softmax, the copy mix and the top-k over all
// beams. Only the chosen few are read back, never a tensor the size of the vocabulary.

import * as tf from '@tensorflow/tfjs-core'
import type { CopySource } from './copy-source.ts'

export { type CopySource, createCopySource } from './copy-source.ts'

export const SELECT_NEXT = 'SelectNext'
export const MAX_WIDTH = 64
/** Id 0 stands for unknown words and padding. Neither it nor END is ever among `next`. */
export const END = 1
/** A kernel returns `width` choices as (probability, beam, id), and then END for each beam. */
export const CHOICE_FLOATS = 3

export interface DecoderStep {
  /** [beams, vocabulary] */
  logits: tf.Tensor2D
  /** [beams, tokens]; each row sums to 1. */
  attention: tf.Tensor2D
  /** [beams] */
  copyGate: tf.Tensor1D
  /** [beams]: the probability of each hypothesis so far, or 0 for an unused row. */
  prior: tf.Tensor1D
}

export interface Choice {
  beam: number
  id: number
  probability: number
}

export interface Selection {
  /** Best first, with ties broken by beam and then by id. None has probability 0. */
  next: Choice[]
  /** [beams]: the probability of each hypothesis followed by END. */
  end: Float32Array
}

export type SelectInputs = Record<keyof DecoderStep | keyof CopySource['tensors'], tf.TensorInfo>
export type SelectAttrs = { width: number; idCount: number }

/**
 * Finds the `width` likeliest continuations, where
 * P(id) = prior · ((1 − gate) · softmax(logits)[id] + gate · the attention on tokens with that id).
 * They stay on the device, for `chosenRows` and `readSelection`.
 */
export function chooseNext(step: DecoderStep, source: CopySource, width: number): tf.Tensor1D {
  checkShapes(step, source, width)
  const { logits, attention, copyGate, prior } = step
  const inputs = { logits, attention, copyGate, prior, ...source.tensors }
  const attrs: SelectAttrs = { width, idCount: source.idCount }
  return tf.engine().runKernel(SELECT_NEXT, inputs, attrs)
}

/** The best `count` choices, as the rows of the next step. Callers free them, with `tf.tidy`. */
export function chosenRows(choices: tf.Tensor1D, count: number): Record<keyof Choice, tf.Tensor1D> {
  const table = tf.reshape(tf.slice(choices, 0, count * CHOICE_FLOATS), [count, CHOICE_FLOATS])
  const whole = tf.cast(table, 'int32')
  const column = (values: tf.Tensor, at: number): tf.Tensor1D =>
    tf.reshape(tf.slice(values, [0, at], [count, 1]), [count])
  return { probability: column(table, 0), beam: column(whole, 1), id: column(whole, 2) }
}

export async function readSelection(choices: tf.Tensor1D, width: number): Promise<Selection> {
  return toSelection(await choices.data<'float32'>(), width)
}

export function toSelection(values: Float32Array, width: number): Selection {
  const next: Choice[] = []
  for (let at = 0; at < width * CHOICE_FLOATS && values[at]! > 0; at += CHOICE_FLOATS) {
    next.push({ probability: values[at]!, beam: values[at + 1]!, id: values[at + 2]! })
  }
  return { next, end: values.slice(width * CHOICE_FLOATS) }
}

/** Chooses and reads. The work is dispatched at once, so the step's tensors may then be disposed. */
export async function selectNext(
  step: DecoderStep,
  source: CopySource,
  width: number,
): Promise<Selection> {
  const choices = chooseNext(step, source, width)
  return readSelection(choices, width).finally(() => choices.dispose())
}

/** The sizes of a step, for the kernels. */
export function stepSizes(
  step: Record<'logits' | 'attention', tf.TensorInfo>,
): Record<'beams' | 'vocabulary' | 'tokens', number> {
  const [beams, vocabulary] = step.logits.shape as [number, number]
  return { beams, vocabulary, tokens: step.attention.shape[1]! }
}

function checkShapes(step: DecoderStep, source: CopySource, width: number): void {
  const { beams } = stepSizes(step)
  const { assert, assertShapesMatch } = tf.util
  assert(
    Number.isInteger(width) && width >= 1 && width <= MAX_WIDTH,
    () => `selectNext needs a width from 1 to ${MAX_WIDTH}, not ${width}.`,
  )
  assertShapesMatch(step.logits.shape, [beams, source.vocabularySize], 'selectNext, logits:')
  assertShapesMatch(step.attention.shape, [beams, source.tokens], 'selectNext, attention:')
  assertShapesMatch(step.copyGate.shape, [beams], 'selectNext, copyGate:')
  assertShapesMatch(step.prior.shape, [beams], 'selectNext, prior:')
}
