// Percentile bootstrap intervals (Efron and Tibshirani, 1993), seeded so that a report repeats.

import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

export interface Estimate {
  value: number
  /** The ends of the 95% interval. */
  low: number
  high: number
  /** How many articles it was measured on. */
  count: number
}

const RESAMPLES = 1000

/** Undefined where there is nothing to measure. */
export function bootstrap<T>(
  items: readonly T[],
  statistic: (sample: readonly T[]) => number,
): Estimate | undefined {
  if (items.length === 0) return undefined
  const generator = xoroshiro128plus(1)
  const draw = (): T => items[uniformInt(generator, 0, items.length - 1)]!
  const values = Float64Array.from({ length: RESAMPLES }, () => statistic(items.map(draw))).sort()
  const tail = RESAMPLES * 0.025
  const value = statistic(items)
  return {
    value,
    // Resampling adds noise, which can lift nearly every calibration error above a small one.
    low: Math.min(values[tail]!, value),
    high: values[RESAMPLES - 1 - tail]!,
    count: items.length,
  }
}

/** Leaves out the articles that have no value. Give it differences to compare two systems. */
export function estimateMean(values: readonly (number | undefined)[]): Estimate | undefined {
  return bootstrap(
    values.filter((value) => value !== undefined),
    (sample) => sample.reduce((sum, value) => sum + value, 0) / sample.length,
  )
}
