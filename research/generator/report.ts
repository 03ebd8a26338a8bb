// The study's scores, and the paper's claims beside what was measured.

import { bootstrap, estimateMean, type Estimate } from '../../src/evaluation/bootstrap.ts'
import { STUDY_MEASURES, type StudyScores } from './run.ts'
import { markdownTable, percent } from '../../src/evaluation/table.ts'
import { VARIANTS, type VariantName } from './variants.ts'

/** Each variant's scores, on the same articles in the same order. */
export type Results = Record<VariantName, StudyScores[]>

export interface Claim {
  label: string
  /** Relative gains: 0.1 is a tenth better. The paper only ranks its ablations. */
  claimed?: number
  measured: Estimate
}

type Comparison = [
  better: VariantName,
  worse: VariantName,
  measure: keyof StudyScores,
  claimed?: number,
]

const COMPARISONS: Comparison[] = [
  ...(['paper', 'full'] as const).flatMap((model): Comparison[] => [
    [model, 'tg-net', 'present F1@10', 0.132],
    [model, 'copy-rnn', 'present F1@10', 0.221],
    [model, 'copy-cnn', 'present F1@10', 0.207],
    [model, 'tg-net', 'absent R@50', 0.171],
  ]),
  ...(['no-title', 'no-pos', 'no-entity', 'no-position'] as const).map((ablation): Comparison => [
    'full',
    ablation,
    'present F1@10',
  ]),
]

export function claimsOf(results: Results): Claim[] {
  return COMPARISONS.map(([better, worse, measure, claimed]) => {
    const pairs = results[better].flatMap((scores, i) =>
      scores[measure] === undefined
        ? []
        : [{ ours: scores[measure], theirs: results[worse][i]![measure]! }],
    )
    const gain = (sample: readonly (typeof pairs)[number][]): number =>
      sample.reduce((sum, { ours }) => sum + ours, 0) /
        sample.reduce((sum, { theirs }) => sum + theirs, 0) -
      1
    return {
      label: `${VARIANTS[better].label} against ${VARIANTS[worse].label}, ${measure}`,
      claimed,
      measured: bootstrap(pairs, gain)!,
    }
  })
}

export function reportOf(results: Results, claims: Claim[]): string {
  const scores = (Object.keys(VARIANTS) as VariantName[]).map((name) => [
    VARIANTS[name].label,
    ...STUDY_MEASURES.map((measure) =>
      percent(estimateMean(results[name].map((article) => article[measure]))),
    ),
  ])
  const gains = claims.map(({ label, claimed, measured }) => [
    label,
    claimed ? (100 * claimed).toFixed(1) : '',
    percent(measured),
  ])
  return [
    markdownTable(['Network', ...STUDY_MEASURES], scores),
    markdownTable(['Comparison', 'Claimed gain, %', 'Measured gain, %'], gains),
  ].join('\n\n')
}
