// Scores the systems' predictions and lays them out in Markdown.

import { estimateMean, type Estimate } from '../../src/evaluation/bootstrap.ts'
import { matchKey, MEASURES, scoreArticle } from '../../src/evaluation/scores.ts'
import type { ArticleScores, Measure } from '../../src/evaluation/scores.ts'
import { scoreShown, SHOWN_MEASURES } from '../../src/evaluation/summary.ts'
import { summarizeScores, summarizeShown, type Summary } from '../../src/evaluation/summary.ts'
import { markdownTable, withInterval } from '../../src/evaluation/table.ts'
import type { Keyphrase } from '../../src/engine/api.ts'
import type { TaggedArticle } from '../../src/text/article.ts'
import { PEERS } from '../peers/peer.ts'
import type { Predictions } from './system.ts'

/** One system's predictions for one set. */
export interface Run extends Predictions {
  set: string
  system: string
  articles: TaggedArticle[]
}

interface ScoredRun extends Run {
  scores: ArticleScores[]
  summary: Summary
}

const COLUMNS: Measure[] = ['allF1At5', 'presentF1At5', 'absentRecallAt10']

export function report(runs: Run[]): string {
  const scored = runs.map(scoreRun)
  const autos = scored.filter(({ system }) => system === 'auto')
  const tunings = runs.flatMap(({ system, tuning }) => (tuning ? `- ${system}: ${tuning}` : []))
  return [
    markdownTable(
      ['set', 'system', ...COLUMNS.map((measure) => MEASURES[measure])],
      scored.flatMap((run) => rankingRows(run, scored)),
    ),
    'Means times 100, with 95% bootstrap intervals over articles.',
    autos.length > 0 &&
      markdownTable(
        ['auto on', ...Object.values(SHOWN_MEASURES), '% with a wrong absent name'],
        autos.map(defaultListRow),
      ),
    [...new Set(tunings)].sort().join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function scoreRun(run: Run): ScoredRun {
  const scores = run.articles.map((article, i) => scoreArticle(article, run.ranked[i]!))
  return { ...run, scores, summary: summarizeScores(scores) }
}

function rankingRows(run: ScoredRun, all: ScoredRun[]): string[][] {
  const row = [run.set, run.system, ...COLUMNS.map((measure) => withInterval(run.summary[measure]))]
  const peers = all.filter(
    ({ set, system }) => set === run.set && PEERS.some((peer) => peer === system),
  )
  if (run.system !== 'auto' || peers.length === 0) return [row]
  const leads = COLUMNS.map((measure) => withInterval(leadOverBest(run, peers, measure)))
  return [row, [run.set, 'auto minus the best peer', ...leads]]
}

/** The paired difference from whichever peer has the highest mean in this measure. */
function leadOverBest(run: ScoredRun, peers: ScoredRun[], measure: Measure): Estimate | undefined {
  const means = peers.map(({ summary }) => summary[measure]?.value ?? 0)
  const best = peers[means.indexOf(Math.max(...means))]!
  return estimateMean(
    run.scores.map(({ [measure]: own }, i) =>
      own === undefined ? undefined : 100 * (own - best.scores[i]![measure]!),
    ),
  )
}

function defaultListRow({ set, articles, shown }: Run): string[] {
  const { shownF1, calibrationError } = summarizeShown(
    articles.map((article, i) => scoreShown(article, shown![i]!)),
  )
  const wrongNames = articles.map((article, i) => (hasWrongName(article, shown![i]!) ? 100 : 0))
  return [
    set,
    ...[shownF1, calibrationError, estimateMean(wrongNames)].map((each) => withInterval(each)),
  ]
}

/** Whether the list suggests a person or organisation that is neither in the text nor a tag. */
function hasWrongName({ keyphrases }: TaggedArticle, shown: Keyphrase[]): boolean {
  const tags = new Set(keyphrases.map(matchKey))
  return shown.some(
    ({ text, kind, type }) =>
      kind === 'absent' &&
      (type === 'person' || type === 'organisation') &&
      !tags.has(matchKey(text)),
  )
}
