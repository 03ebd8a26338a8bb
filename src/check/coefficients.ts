// The check's logistic models. `bench/check/main.ts --fit` writes their coefficients.

import fitted from './coefficients.json' with { type: 'json' }

/** Evidence that has no coefficient plays no part. */
export type Coefficients = Record<string, number>

/** `plain` is for text that no model reads. */
export const COEFFICIENTS: Record<'fit' | 'plain' | 'support' | 'name', Coefficients> = fitted

export function logitOf(coefficients: Coefficients, evidence: object): number {
  let logit = coefficients.bias ?? 0
  for (const [name, value] of Object.entries(evidence)) logit += (coefficients[name] ?? 0) * value
  return logit
}

export function chanceOf(coefficients: Coefficients, evidence: object): number {
  return 1 / (1 + Math.exp(-logitOf(coefficients, evidence)))
}
