// Fits named coefficients by logistic regression.

import type { Coefficients } from '../../src/check/coefficients.ts'
import { fitWeights } from '../../src/profiles/regression.ts'
import { total } from '../../src/sources/scale.ts'

/** The evidence is standardised for fitting, so that the penalty treats all of it alike. */
export function fitCoefficients<Name extends string>(
  names: readonly Name[],
  yes: readonly Record<Name, number>[],
  no: readonly Record<Name, number>[],
): Coefficients {
  const rows = [...yes, ...no]
  const scales = names.map((name) => {
    const mean = total(rows, (row) => row[name]) / rows.length
    const deviation = Math.sqrt(total(rows, (row) => (row[name] - mean) ** 2) / rows.length) || 1
    return { name, mean, deviation }
  })
  const examples = rows.map((row, i) => ({
    features: Float32Array.of(1, ...scales.map((s) => (row[s.name] - s.mean) / s.deviation)),
    isTag: i < yes.length,
  }))
  const [bias, ...fitted] = fitWeights(examples, [0, ...names.map(() => 0)])
  const weights = scales.map((scale, i) => ({ ...scale, weight: fitted[i]! / scale.deviation }))
  return Object.fromEntries([
    ['bias', rounded(bias! - total(weights, ({ weight, mean }) => weight * mean))],
    ...weights.map(({ name, weight }) => [name, rounded(weight)] as const),
  ])
}

export function rounded(value: number): number {
  return Number(value.toFixed(3))
}
