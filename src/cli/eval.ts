// `keylens eval`: scores the engine against the tags that articles were published or graded with.

import type { Estimate } from '../evaluation/bootstrap.ts'
import { defaultList, DESK_MEASURES, estimateDesk, scoreDesk } from '../evaluation/desk.ts'
import type { DeskScores } from '../evaluation/desk.ts'
import { MEASURES, scoreArticle, type ArticleScores } from '../evaluation/scores.ts'
import {
  scoreShown,
  SHOWN_MEASURES,
  summarizeScores,
  summarizeShown,
  type ShownScores,
} from '../evaluation/summary.ts'
import { analyzeAll, type BatchOptions } from './batch.ts'
import { EXIT_CODES } from './exit-codes.ts'
import { goldOf, type Gold } from './gold.ts'
import { readInputs, type Input } from './inputs.ts'
import { output } from './output.ts'
import { warn } from './terminal.ts'

interface EvalOptions extends BatchOptions {
  format: 'text' | 'json'
}

type Figures = Record<string, Estimate | undefined>

interface Report {
  method: string
  articles: number
  untagged: number
  failed: number
  /** Against the publishers' tags. */
  scores: Figures
  /** Against graded tags, where the file has any. */
  desk?: Figures
}

/** The deepest that any measure looks, in phrases of each kind. No default list is longer. */
const TOP = 10
const NO_TAGS =
  'No article has tags, other than those that Keylens wrote. Put them in a column named "tags".'
const LABELS = { ...MEASURES, ...SHOWN_MEASURES }

export async function evaluate(files: string[], options: EvalOptions): Promise<void> {
  const report = await measure(readInputs(files, options), options)
  if (report.articles === 0) {
    if (report.untagged > 0) warn(NO_TAGS)
    process.exitCode = EXIT_CODES.badInput
    return
  }
  output.write(options.format === 'json' ? asJson(report) : asText(report))
}

async function measure(inputs: AsyncIterable<Input>, options: BatchOptions): Promise<Report> {
  const ranked: ArticleScores[] = []
  const shown: ShownScores[] = []
  const desk: DeskScores[] = []
  const counts = { articles: 0, untagged: 0, failed: 0 }
  async function* tagged(): AsyncGenerator<Input> {
    for await (const input of inputs) {
      const row = 'problem' in input ? input : { ...input, ...goldOf(input, options.tagsColumn) }
      if ('problem' in row || row.graded || row.published.length > 0) yield row
      else counts.untagged++
    }
  }

  const batch = { ...options, top: TOP, marksDefaultList: true }
  for await (const result of analyzeAll(tagged(), batch, { showProgress: true })) {
    if ('problem' in result) {
      counts.failed++
      continue
    }
    counts.articles++
    const { published, graded, ...found } = result as typeof result & Gold & { recommended: number }
    const list = defaultList(found)
    if (graded) desk.push(scoreDesk(graded, list))
    const gold = { ...found.article, keyphrases: published }
    const predicted = found.keyphrases.map(({ text }) => text)
    ranked.push(scoreArticle(gold, predicted))
    shown.push(scoreShown(gold, list.keyphrases))
  }
  const scores = { ...summarizeScores(ranked), ...summarizeShown(shown) }
  const graded = desk.length > 0 && { desk: estimateDesk(desk) }
  return { method: options.method, ...counts, scores, ...graded }
}

function asJson(report: Report): string {
  return `${JSON.stringify(report, (_, value: unknown) => value ?? null, 2)}\n`
}

function asText({ method, articles, untagged, failed, scores, desk }: Report): string {
  const counts = [
    `${articles} scored`,
    untagged > 0 && `${untagged} without tags left out`,
    failed > 0 && `${failed} failed`,
  ]
  const parts = [
    `Method ${method}: ${counts.filter(Boolean).join(', ')}`,
    desk && tableOf('Graded tags', DESK_MEASURES, desk),
    Object.values(scores).some(Boolean) && tableOf('Published tags', LABELS, scores),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

function tableOf(heading: string, labels: Record<string, string>, figures: Figures): string {
  const table = [
    [heading, 'score', '95% interval', 'articles'],
    ...Object.entries(labels).map(([name, label]) => [label, ...cellsOf(figures[name])]),
  ]
  const lines = table.map(([label, ...cells]) =>
    [label!.padEnd(17), ...cells.map((cell, i) => cell.padStart([7, 16, 10][i]!))].join(''),
  )
  return lines.join('\n')
}

function cellsOf(estimate: Estimate | undefined): string[] {
  if (!estimate) return ['-', '-', '0']
  const { value, low, high, count } = estimate
  return [value.toFixed(1), `${low.toFixed(1)} to ${high.toFixed(1)}`, String(count)]
}
