// Fits a classifier over hashed cues by Adagrad.

import { bucketOf, classify, type Classifier, type Cue } from '../../ranking/classifier.ts'
import { shuffled, type Random } from '../random.ts'

export interface CuedExample {
  cues: readonly Cue[]
  /** For each class; they sum to 1. */
  targets: number[]
}

export interface Fitting {
  buckets: number
  rate: number
  epochs: number
}

const FIRST_SQUARES = 0.01
/** Most examples are soon got right, and have nothing more to teach. */
const NEGLIGIBLE = 0.005

export function fitClassifier(
  examples: CuedExample[],
  { buckets, rate, epochs }: Fitting,
  random: Random,
): Classifier {
  const classes = examples[0]!.targets.length
  const classifier = { shape: [classes, buckets], values: new Float32Array(classes * buckets) }
  const squares = new Float32Array(buckets).fill(FIRST_SQUARES)
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { cues, targets } of shuffled(examples, random)) {
      const errors = classify(classifier, cues).map((chance, each) => chance - targets[each]!)
      const size = Math.hypot(...errors)
      if (size < NEGLIGIBLE) continue
      for (const [hash, strength] of cues) {
        const at = bucketOf(hash, buckets)
        const step = (rate * strength) / Math.sqrt((squares[at]! += (size * strength) ** 2))
        for (let each = 0; each < classes; each++)
          classifier.values[each * buckets + at]! -= step * errors[each]!
      }
    }
  }
  return classifier
}
