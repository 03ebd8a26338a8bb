// One pass of the network over an article, as plain data. This is the tfjs form; `cpu/` and `gpu/` give the same.

import * as tf from '@tensorflow/tfjs-core'
import type { Hypothesis } from '../nn/beam-search.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import type { Generator } from './file.ts'
import { readArticle, type Reading } from './reading.ts'
import { searchPhrases, type Beam } from './search.ts'
import type { Glance } from './writer.ts'

export interface PassRequest {
  /** Must not be empty. */
  tokens: readonly TaggedToken[]
  beam: Beam
  /** Whether to keep the `workings`. */
  explains?: boolean
}

export interface Pass extends Pick<Reading, 'context' | 'keyOf'> {
  hypotheses: Hypothesis[]
  /** The probability that the article comes from a source of each style. */
  styles: Float32Array
  /** [tokens, roles]: see `Role`. */
  spanRoles: Float32Array
  /** [tokens] */
  titleToContext: Float32Array
  workings?: Workings
}

export interface Workings {
  /** [tokens, titleLength] */
  contextToTitle: Float32Array
  /** Where a row of the beam looked at a step. `attention` is [tokens], and is the caller's own. */
  glance(step: number, row: number): { attention: Float32Array; copyGate: number }
}

/** A generator, ready on some device. */
export interface PassRunner extends Pick<Generator, 'vocabulary'> {
  run: (request: PassRequest) => Promise<Pass>
}

export async function runPass(generator: Generator, request: PassRequest): Promise<Pass> {
  const reading = readArticle(generator, request.tokens)
  return passOver(reading, request).finally(() => tf.dispose(reading.tensors))
}

export async function passOver(
  reading: Reading,
  { beam, explains }: Omit<PassRequest, 'tokens'>,
): Promise<Pass> {
  const { context, keyOf, tensors } = reading
  const trail: Glance[] | undefined = explains ? [] : undefined
  try {
    return {
      context,
      keyOf,
      hypotheses: await searchPhrases(reading, beam, trail),
      styles: await tensors.styles.data<'float32'>(),
      spanRoles: await tensors.spanRoles.data<'float32'>(),
      titleToContext: (await tensors.titleToContext.data<'float32'>()).slice(
        0,
        context.tokenIds.length,
      ),
      workings: trail && (await readWorkings(reading, trail)),
    }
  } finally {
    tf.dispose(trail)
  }
}

async function readWorkings({ context, tensors }: Reading, trail: Glance[]): Promise<Workings> {
  const { length } = context.tokenIds
  const time = tensors.contextToTitle.shape[1]
  const unpadded = tf.slice(tensors.contextToTitle, [0, 0, 0], [1, length, context.titleLength])
  const read = (name: keyof Glance): Promise<Float32Array[]> =>
    Promise.all(trail.map((glance) => glance[name].data<'float32'>()))
  const [attentions, copyGates] = await Promise.all([read('attention'), read('copyGate')])
  return {
    contextToTitle: await unpadded.data<'float32'>().finally(() => unpadded.dispose()),
    glance: (step, row) => ({
      attention: attentions[step]!.slice(row * time, row * time + length),
      copyGate: copyGates[step]![row]!,
    }),
  }
}
