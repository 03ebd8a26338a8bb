// The evidence that each compared system may use. All are fitted alike, on the three languages at once.

import { logitOf, type Coefficients } from '../../src/check/coefficients.ts'
import { fitCoefficients, rounded } from './regression.ts'
import type { Judged, Sample, Sentence } from './samples.ts'

type Clue = Exclude<keyof Sentence, 'had'>

const WORDING = ['overlap', 'opening', 'repetition', 'pairs', 'unsupported'] as const
const PLACING = ['overlap', 'opening', 'length'] as const
const MATCHING = [...WORDING, 'surprise', 'credit', 'leadCovered', 'storyCovered'] as const

export const FIT_SYSTEMS = {
  'plain word overlap': ['plain'],
  'words alone': WORDING,
  matcher: MATCHING,
  'matcher, embedding': [...MATCHING, 'embedding'],
  'matcher, attention': [...MATCHING, 'attention'],
  'matcher, encoder states': [...MATCHING, 'state'],
  'generator alone': ['embedding', 'state', 'attention'],
} satisfies Record<string, readonly (keyof Judged)[]>

export const SUPPORT_SYSTEMS = {
  'word overlap': ['overlap'],
  'words alone': PLACING,
  'words, attention': [...PLACING, 'attention'],
  'words, encoder states': [...PLACING, 'state'],
  'words, embedding': [...PLACING, 'embedding'],
  'words and all three': [...PLACING, 'embedding', 'state', 'attention'],
} satisfies Record<string, readonly Clue[]>

/**
 * Weighs the evidence by how a story's two headlines differ, since stories differ more than their
 * headlines do, and then scales the sum into a chance.
 */
export function trainFit(names: readonly (keyof Judged)[], samples: Sample[]): Coefficients {
  const lead = (one: Judged, other: Judged): Record<string, number> =>
    Object.fromEntries(names.map((name) => [name, one[name] - other[name]]))
  const weights = fitCoefficients<string>(
    names,
    samples.map(({ real, rival }) => lead(real, rival)),
    samples.map(({ real, rival }) => lead(rival, real)),
  )
  const { bias, sum } = fitCoefficients(
    ['sum'],
    samples.map(({ real }) => ({ sum: logitOf(weights, real) })),
    samples.map(({ rival }) => ({ sum: logitOf(weights, rival) })),
  )
  const scaled = names.map((name) => [name, rounded(weights[name]! * sum!)] as const)
  return { bias: bias!, ...Object.fromEntries(scaled) }
}

export function trainSupport(names: readonly Clue[], samples: Sample[]): Coefficients {
  const sentences = samples.flatMap(({ gap }) => gap ?? [])
  return fitCoefficients(
    names,
    sentences.filter(({ had }) => had),
    sentences.filter(({ had }) => !had),
  )
}
