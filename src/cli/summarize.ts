// `keylens summarize`: prints a headline for each Chinese text.

import { pipeline } from 'node:stream/promises'
import type { Engine, Language } from '../engine/api.ts'
import type { ArticleRow } from '../formats/read.ts'
import { describeFailure } from '../formats/results.ts'
import { disposeEngine, withEngine } from './analyze.ts'
import { reportFailure, type BatchOptions } from './batch.ts'
import { readInputs } from './inputs.ts'
import { jsonLine, output } from './output.ts'
import { clearProgress, printable, startProgress, warn } from './terminal.ts'

interface SummarizeOptions extends Omit<BatchOptions, 'method' | 'top' | 'jobs'> {
  format: 'text' | 'jsonl'
}

export async function summarize(files: string[], options: SummarizeOptions): Promise<void> {
  await pipeline(headlines(files, options), output)
  clearProgress()
  await disposeEngine()
}

async function* headlines(
  files: string[],
  { format, lang, backend, models, ...options }: SummarizeOptions,
): AsyncGenerator<string> {
  const advance = startProgress()
  for await (const input of readInputs(files, options)) {
    const outcome =
      'problem' in input
        ? input
        : await withEngine({ backend, models }, (engine) => headlineOf(engine, textOf(input), lang))
    const { file, number } = input
    const id = input.columns?.id
    if (!process.stdout.isTTY) advance(input.share)
    if ('problem' in outcome) {
      reportFailure({ file, number, problem: outcome.problem })
      // An empty line keeps the later headlines beside their rows.
      yield format === 'jsonl' ? jsonLine({ error: outcome.problem, file, row: number, id }) : '\n'
    } else {
      const { summary, notice } = outcome
      if (notice) warn(describeFailure({ file, number, problem: notice }))
      yield format === 'jsonl' ? jsonLine({ summary, notice, id }) : `${printable(summary)}\n`
    }
  }
}

async function headlineOf(
  engine: Engine,
  text: string,
  language?: Language,
): Promise<{ summary: string; notice?: string }> {
  const { summary, qualifier } = await engine.summarize(text, { language })
  if (summary || !qualifier) return { summary }
  const clause = text.slice(qualifier.start, qualifier.end)
  return { summary, notice: `No headline, since one could mislead without “${clause}”.` }
}

/** A headline is written from the story, not from a title or a summary that it already has. */
function textOf({ article: { title = '', lead, body }, columns }: ArticleRow): string {
  const story = [body && lead === columns.summary ? '' : lead, body].filter(Boolean).join('\n')
  return story || title
}
