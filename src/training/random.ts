// Seeded randomness, so that a training run can be repeated.

import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Returns numbers from 0 up to 1. */
export type Random = () => number

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed)
  generator.jump() // neighbouring seeds start alike
  return () => uniformFloat64(generator)
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item)
}
