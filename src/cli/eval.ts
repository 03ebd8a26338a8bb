// `keylens eval`: scores the engine against the tags that articles were published with.

import type { Estimate } from '../evaluation/bootstrap.ts'
import { MEASURES, scoreArticle, type ArticleScores } from '../evaluation/scores.ts'
import {
  scoreShown,
  SHOWN_MEASURES,
  summarizeScores,
  summarizeShown,
  type ShownScores,
} from '../evaluation/summary.ts'
import { columnsOf } from '../formats/column-names.ts'
import type { ArticleRow } from '../formats/read.ts'
import { splitTags } from '../formats/tag-list.ts'
import { analyzeAll, type BatchOptions } from './batch.ts'
import { EXIT_CODES } from './exit-codes.ts'
import { readInputs, type Input } from './inputs.ts'
import { output } from './output.ts'
import { warn } from './terminal.ts'

interface EvalOptions extends BatchOptions {
  format: 'text' | 'json'
}

interface Report {
  method: string
  articles: number
  untagged: number
  failed: number
  scores: Record<string, Estimate | undefined>
}

/** The deepest that any measure looks, in phrases of each kind. */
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
  const { worthShowing } = await import('../engine/index.ts')
  const ranked: ArticleScores[] = []
  const shown: ShownScores[] = []
  let untagged = 0
  let failed = 0
  async function* tagged(): AsyncGenerator<Input> {
    for await (const input of inputs) {
      const row =
        'problem' in input || options.tagsColumn ? input : { ...input, tags: publishedTags(input) }
      if ('problem' in row || row.tags?.length) yield row
      else untagged++
    }
  }

  const results = analyzeAll(tagged(), { ...options, top: TOP }, { showProgress: true })
  for await (const result of results) {
    if ('problem' in result) {
      failed++
      continue
    }
    const gold = { ...result.article, keyphrases: result.tags! }
    const predicted = result.keyphrases.map(({ text }) => text)
    ranked.push(scoreArticle(gold, predicted))
    shown.push(scoreShown(gold, worthShowing(result.keyphrases)))
  }
  const scores = { ...summarizeScores(ranked), ...summarizeShown(shown) }
  return { method: options.method, articles: ranked.length, untagged, failed, scores }
}

/**
 * In Keylens's own output, `keyphrases` is its answer. Each run sets an earlier column of that name
 * aside as `input_keyphrases`, so the editors' tags are the oldest, unless that is an answer too.
 * A workbook keeps its own header, and the answer goes under `keylens_keyphrases`.
 */
function publishedTags({ columns, tags }: ArticleRow): string[] | undefined {
  const names = Object.keys(columns)
  const versionsOf = (name: string): string[] =>
    names.filter((other) => other.replace(/^(?:input_|keylens_)+/, '') === name)
  const isScored = (cell: unknown): boolean =>
    Array.isArray(cell) && cell.some((tag) => 'score' in Object(tag) && 'kind' in Object(tag))
  const lists = versionsOf('keyphrases')
  const runs = Math.min(versionsOf('present').length, versionsOf('absent').length)
  const given = lists.filter((name) => !isScored(columns[name]))
  if (runs === 0 && given.length === lists.length && lists.length < 2) return tags
  const others = names.filter((name) => !lists.includes(name))
  const newest = lists.findLast((name) => name.startsWith('keylens_')) ?? 'keyphrases'
  const setAside = given.length > runs ? given.filter((name) => name !== newest) : []
  const [name] = [...columnsOf('tags', others), ...setAside]
  return name === undefined ? undefined : splitTags(columns[name])
}

function asJson(report: Report): string {
  return `${JSON.stringify(report, (_, value: unknown) => value ?? null, 2)}\n`
}

function asText({ method, articles, untagged, failed, scores }: Report): string {
  const table = [
    ['', 'score', '95% interval', 'articles'],
    ...Object.entries(LABELS).map(([name, label]) => [label, ...cellsOf(scores[name])]),
  ]
  const lines = table.map(([label, ...cells]) =>
    [label!.padEnd(17), ...cells.map((cell, i) => cell.padStart([7, 16, 10][i]!))].join(''),
  )
  const counts = [
    `${articles} scored`,
    untagged > 0 && `${untagged} without tags left out`,
    failed > 0 && `${failed} failed`,
  ]
  return `Method ${method}: ${counts.filter(Boolean).join(', ')}\n\n${lines.join('\n')}\n`
}

function cellsOf(estimate: Estimate | undefined): string[] {
  if (!estimate) return ['-', '-', '0']
  const { value, low, high, count } = estimate
  return [value.toFixed(1), `${low.toFixed(1)} to ${high.toFixed(1)}`, String(count)]
}
