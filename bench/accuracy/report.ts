// Scores the systems' predictions against publishers' tags, and lays them out in Markdown.

import { estimateMean, type Estimate } from '../../src/evaluation/bootstrap.ts'
import { matchKey, MEASURES, scoreArticle } from '../../src/evaluation/scores.ts'
import type { ArticleScores, Measure } from '../../src/evaluation/scores.ts'
import { scoreShown, SHOWN_MEASURES } from '../../src/evaluation/summary.ts'
import { summarizeScores, summarizeShown, type Summary } from '../../src/evaluation/summary.ts'
import { markdownTable, withInterval } from '../../src/evaluation/table.ts'
import type { ShownList } from '../../src/evaluation/desk.ts'
import type { TaggedArticle } from '../../src/text/article.ts'
import { isPeer } from '../peers/peer.ts'
import type { Run } from './system.ts'

interface ScoredRun extends Run {
  scores: ArticleScores[]
  summary: Summary
}

const COLUMNS: Measure[] = ['allF1At5', 'presentF1At5', 'absentRecallAt10']

export function report(runs: Run[]): string {
  if (runs.length === 0) return ''
  const scored = runs.map(scoreRun)
  const autos = scored.filter(({ system }) => system === 'auto')
  return [
    markdownTable(
      ['set', 'system', ...COLUMNS.map((measure) => MEASURES[measure])],
      scored.flatMap((run) => rankingRows(run, scored)),
    ),
    autos.length > 0 &&
      markdownTable(
        ['auto on', ...Object.values(SHOWN_MEASURES), '% with a wrong absent name'],
        autos.map(defaultListRow),
      ),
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
  const peers = all.filter(({ set, system }) => set === run.set && isPeer(system))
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
    articles.map((article, i) => scoreShown(article, shown![i]!.keyphrases)),
  )
  const wrongNames = articles.map((article, i) => (hasWrongName(article, shown![i]!) ? 100 : 0))
  return [
    set,
    ...[shownF1, calibrationError, estimateMean(wrongNames)].map((each) => withInterval(each)),
  ]
}

/** Whether the list suggests a person or organisation that is neither in the text nor a tag. */
function hasWrongName({ keyphrases }: TaggedArticle, shown: ShownList): boolean {
  const tags = new Set(keyphrases.map(matchKey))
  return shown.keyphrases.some(
    ({ text, kind, type }) =>
      kind === 'absent' &&
      (type === 'person' || type === 'organisation') &&
      !tags.has(matchKey(text)),
  )
}
