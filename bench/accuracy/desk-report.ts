// Scores the systems' default lists against graded tags, and lays them out in Markdown.

import { estimateMean } from '../../src/evaluation/bootstrap.ts'
import { DESK_MEASURES, estimateDesk, scoreDesk } from '../../src/evaluation/desk.ts'
import type { DeskMeasure, DeskScores } from '../../src/evaluation/desk.ts'
import { markdownTable, withInterval } from '../../src/evaluation/table.ts'
import { isPeer } from '../peers/peer.ts'
import type { Run } from './system.ts'

interface ScoredRun extends Run {
  scores: DeskScores[]
}

const COLUMNS = Object.keys(DESK_MEASURES) as DeskMeasure[]
/** The peers give no section, no type and no chance. */
const KEYLENS_ONLY: DeskMeasure[] = ['sectionRight', 'namesTypedRight', 'calibrationError']

export function deskReport(runs: Run[]): string {
  if (runs.length === 0) return ''
  const scored = runs.map((run) => ({
    ...run,
    scores: run.articles.map((article, i) => scoreDesk(article, run.shown![i]!)),
  }))
  return markdownTable(
    ['set', 'system', ...Object.values(DESK_MEASURES)],
    scored.flatMap((run) => [figuresRow(run), ...leadRows(run, scored)]),
  )
}

function figuresRow({ set, system, scores }: ScoredRun): string[] {
  const figures = estimateDesk(scores)
  const cells = COLUMNS.map((measure) =>
    isPeer(system) && KEYLENS_ONLY.includes(measure) ? '-' : withInterval(figures[measure]),
  )
  return [set, system, ...cells]
}

/** The paired difference in desk F between `auto` and the better peer. */
function leadRows({ set, system, scores }: ScoredRun, all: ScoredRun[]): string[][] {
  const totalOf = (run: ScoredRun): number => run.scores.reduce((sum, { deskF }) => sum + deskF, 0)
  const [best] = all
    .filter((run) => run.set === set && isPeer(run.system))
    .sort((a, b) => totalOf(b) - totalOf(a))
  if (system !== 'auto' || !best) return []
  const lead = estimateMean(scores.map(({ deskF }, i) => deskF - best.scores[i]!.deskF))
  const cells = COLUMNS.map((measure) => (measure === 'deskF' ? withInterval(lead, 100) : ''))
  return [[set, 'auto minus the best peer', ...cells]]
}
