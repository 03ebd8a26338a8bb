// Multinomial logistic regression over hashed cues, for types and sections. It stores no text.

import type { FloatArray } from '../nn/weights.ts'

/** A hash, and how strongly the cue is there. */
export type Cue = readonly [number, number]

/** [classes, buckets]. Buckets are a power of two. */
export type Classifier = FloatArray

export function bucketOf(hash: number, buckets: number): number {
  return (hash ^ (hash >>> 16)) & (buckets - 1)
}

export function classify({ shape, values }: Classifier, cues: readonly Cue[]): number[] {
  const [classes, buckets] = shape as [number, number]
  const logits = Array<number>(classes).fill(0)
  for (const [hash, strength] of cues) {
    const at = bucketOf(hash, buckets)
    for (let each = 0; each < classes; each++)
      logits[each]! += strength * values[each * buckets + at]!
  }
  const highest = Math.max(...logits)
  const odds = logits.map((logit) => Math.exp(logit - highest))
  const sum = odds.reduce((a, b) => a + b)
  return odds.map((each) => each / sum)
}
