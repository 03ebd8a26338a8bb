// The check's figures, as Markdown tables with a column for each language and one for all.

import { chanceOf, COEFFICIENTS, type Coefficients } from '../../src/check/coefficients.ts'
import { estimateMean } from '../../src/evaluation/bootstrap.ts'
import { markdownTable, percent } from '../../src/evaluation/table.ts'
import type { Flags } from './flags.ts'
import type { Sample } from './samples.ts'
import type { Subject } from './subjects.ts'
import { FIT_SYSTEMS, SUPPORT_SYSTEMS, trainFit, trainSupport } from './systems.ts'

export interface Run {
  language: string
  flags: Flags
  samples: Sample[]
  subjects: Subject[]
}

type Row = [name: string, scoresOf: (run: Run) => number[]]
type Score = (coefficients: Coefficients, sample: Sample) => number | undefined

const FLAGGED = { figure: 'Wrong figure', name: 'Wrong name', real: 'Real headline' } as const

export function report(runs: Run[], training: Sample[]): string {
  const flags = Object.entries(FLAGGED).flatMap(([kind, label]) =>
    (['check', 'plain'] as const).map((system): Row => [
      `${label}, ${system}`,
      (run) => run.flags[kind as keyof Flags].map((flagged) => Number(flagged[system])),
    ]),
  )
  // Without `--encoder`, some evidence is never gathered.
  const isGathered = ([, evidence]: [string, readonly string[]]): boolean =>
    training.some(({ real }) => real.state > 0) ||
    !evidence.some((name) => name === 'state' || name === 'attention')
  const fits = Object.entries(FIT_SYSTEMS)
    .filter(isGathered)
    .map(([name, evidence]) => [name, trainFit(evidence, training)] as const)
  const supports = Object.entries(SUPPORT_SYSTEMS)
    .filter(isGathered)
    .map(([name, evidence]) => [name, trainSupport(evidence, training)] as const)
  const subjects = (['core', 'tag'] as const).map((grade): Row => [
    `A graded ${grade === 'core' ? 'core tag' : 'tag'}`,
    (run) => run.subjects.map((subject) => Number(subject[grade])),
  ])
  return [
    table('Flagged', flags, runs),
    table('Real headline first', compared(fits, COEFFICIENTS.fit, realFirst), runs),
    table('Sentence found', compared(supports, COEFFICIENTS.support, gapFound), runs),
    table('Left-out subjects', subjects, runs),
  ].join('\n\n')
}

/** Each system, the shipped coefficients, and their lead over the baseline and over words alone. */
function compared(
  systems: (readonly [string, Coefficients])[],
  shipped: Coefficients,
  score: Score,
): Row[] {
  const scoresOf = (coefficients: Coefficients, { samples }: Run): number[] =>
    samples.flatMap((sample) => score(coefficients, sample) ?? [])
  const baselines = systems.filter(([name], i) => i === 0 || name === 'words alone')
  return [
    ...[...systems, ['shipped', shipped] as const].map(([name, coefficients]): Row => [
      name,
      (run) => scoresOf(coefficients, run),
    ]),
    ...baselines.map(([name, coefficients]): Row => [
      `shipped less ${name}`,
      (run) => {
        const theirs = scoresOf(coefficients, run)
        return scoresOf(shipped, run).map((own, i) => own - theirs[i]!)
      },
    ]),
  ]
}

/** A tie counts half. */
function realFirst(coefficients: Coefficients, { real, rival }: Sample): number {
  return (Math.sign(chanceOf(coefficients, real) - chanceOf(coefficients, rival)) + 1) / 2
}

function gapFound(coefficients: Coefficients, { gap }: Sample): number | undefined {
  const best = gap?.toSorted((a, b) => chanceOf(coefficients, b) - chanceOf(coefficients, a))[0]
  return best && Number(best.had)
}

function table(heading: string, rows: Row[], runs: Run[]): string {
  const cell = (scores: number[]): string => `${percent(estimateMean(scores))} of ${scores.length}`
  return markdownTable(
    [`${heading}, %`, ...runs.map(({ language }) => language), 'all'],
    rows.map(([name, scoresOf]) => {
      const scores = runs.map(scoresOf)
      return [name, ...scores.map(cell), cell(scores.flat())]
    }),
  )
}
