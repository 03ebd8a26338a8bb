// What the generator is trained to lower. Callers free the tensors, with `tf.tidy`.

import * as tf from '@tensorflow/tfjs'
import { toBatch } from '../../generator/batch.ts'
import { toSource, type Source } from '../../generator/decoder.ts'
import type { Encoder } from '../../generator/encoder.ts'
import { force, type Target } from '../../generator/forcing.ts'
import type { Network } from '../../generator/parameters.ts'
import { UNKNOWN } from '../../generator/vocabulary.ts'
import type { Dropout } from '../../nn/layers.ts'
import { PHRASE_SLOTS, widthOf } from './batches.ts'
import type { Example } from './examples.ts'
import { crossEntropy, sideLoss } from './side-tasks.ts'

export interface Objective {
  encode: Encoder
  /** Without them it is the paper's loss: the negative log likelihood of the tags. */
  hasSideTasks: boolean
}

/** What a fair tag counts for, beside a core one. */
const FAIR = 0.5

/** A sum over the batch. */
export function lossOf(
  { encode, hasSideTasks }: Objective,
  w: Network,
  examples: Example[],
  dropout: Dropout,
): tf.Scalar {
  const width = widthOf(examples[0]!)
  const windows = examples.map(({ context }) => ({ context, from: 0, to: context.tokenIds.length }))
  const batch = toBatch(w, windows, width)
  const tokenIds = new Int32Array(examples.length * width).fill(-1)
  examples.forEach(({ context }, row) => tokenIds.set(context.tokenIds, row * width))

  const encoding = encode(w, batch, dropout)
  const source = toSource(w, encoding, batch.context.padding, tokenIds)
  const loss = phraseLoss(w, source, examples, dropout)
  return hasSideTasks ? tf.add(loss, sideLoss(examples, encoding, source)) : loss
}

function phraseLoss(w: Network, source: Source, examples: Example[], dropout: Dropout): tf.Scalar {
  const count = Math.min(PHRASE_SLOTS, Math.max(...examples.map(({ phrases }) => phrases.length)))
  const slots = examples.map((example) => targetsOf(example, count, w.vocabularyWeight.shape[1]))
  const { generated, copied } = force(w, source, slots.flat(), dropout)
  const weights = new Float32Array(generated.size)
  weights.set(
    examples.flatMap(({ phrases }) =>
      phrases
        .slice(0, count)
        .flatMap(({ forms, core }) => Array<number>(forms[0]!.length + 1).fill(core ? 1 : FAIR)),
    ),
  )
  return crossEntropy(tf.tensor1d(weights), tf.add(generated, copied))
}

/** A token that can be neither written nor copied is learned as unknown. */
function targetsOf(
  { context, phrases, style }: Example,
  count: number,
  written: number,
): (Target | undefined)[] {
  const reachable = (id: number): number =>
    id < written || context.tokenIds.includes(id) ? id : UNKNOWN
  return Array.from(
    { length: count },
    (_, slot) => phrases[slot] && { ids: phrases[slot].forms[0]!.map(reachable), style },
  )
}
