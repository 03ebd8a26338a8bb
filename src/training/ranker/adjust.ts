// Most general news in training is about celebrities, where any famous name becomes a tag. A scorer
// fitted on that cares too little what a story is about, and is too sure of itself elsewhere. So its
// dev set chooses three settings: logit' = slope logit + boost prominence + shift.

import * as tf from '@tensorflow/tfjs-core'
import { keepAll } from '../../nn/layers.ts'
import { restoreArray, storeArray, uploadWeights, type StoredArray } from '../../nn/weights.ts'
import { PROMINENCE } from '../../ranking/features/features.ts'
import { scoreLogits, toMatrix } from '../../ranking/network.ts'
import type { LabelledRow, StoredScorer } from './fit.ts'

type Adjustment = Record<'slope' | 'boost' | 'shift', number>

const GRID = [1, 0.9, 0.8, 0.7, 0.6, 0.5].flatMap((slope) =>
  [0, 0.25, 0.5, 0.75].flatMap((boost) =>
    [0, -0.25, -0.5, -0.75, -1, -1.25, -1.5].map((shift): Adjustment => ({ slope, boost, shift })),
  ),
)

/** Candidates below this logit are never shown, and so many that they would decide the choice. */
const FAINTEST = -3

export function adjustScorer(scorer: StoredScorer, dev: LabelledRow[]): StoredScorer {
  const logits = tf.tidy(() =>
    scoreLogits(
      uploadWeights(scorer),
      toMatrix(dev.map(({ features }) => features)),
      keepAll,
    ).dataSync(),
  )
  const losses = GRID.map(({ slope, boost, shift }) =>
    dev.reduce((loss, { features, isTag }, i) => {
      if (logits[i]! < FAINTEST) return loss
      const logit = slope * logits[i]! + boost * features[PROMINENCE]! + shift
      return loss + Math.log1p(Math.exp(isTag ? -logit : logit))
    }, 0),
  )
  const { slope, boost, shift } = GRID[losses.indexOf(Math.min(...losses))]!
  console.log(`Dev chose a slope of ${slope}, a boost of ${boost} and a shift of ${shift}`)

  function scaled(stored: StoredArray, at = 0, added = 0): StoredArray {
    const { shape, values } = restoreArray(stored)
    const changed = values.map((value, i) => slope * value + (i === at ? added : 0))
    return storeArray({ shape, values: changed }, 'float32')
  }
  return {
    ...scorer,
    outputWeight: scaled(scorer.outputWeight),
    outputBias: scaled(scorer.outputBias, 0, shift),
    directWeight: scaled(scorer.directWeight, PROMINENCE, boost),
  }
}
