// `keylens summarize`: prints a headline for each Chinese text.

import { pipeline } from 'node:stream/promises'
import type { ArticleRow } from '../formats/read.ts'
import { disposeEngine, withEngine } from './analyze.ts'
import { reportFailure, type BatchOptions } from './batch.ts'
import { readInputs } from './inputs.ts'
import { output } from './output.ts'
import { clearProgress, printable, startProgress } from './terminal.ts'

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
        : await withEngine({ backend, models }, (engine) =>
            engine.summarize(textOf(input), { language: lang }),
          )
    const id = input.columns?.id
    if (!process.stdout.isTTY) advance(input.share)
    if ('problem' in outcome) {
      const { file, number } = input
      reportFailure({ file, number, problem: outcome.problem })
      // An empty line keeps the later headlines beside their rows.
      yield format === 'jsonl' ? jsonLine({ error: outcome.problem, file, row: number, id }) : '\n'
    } else {
      const { summary } = outcome
      yield format === 'jsonl' ? jsonLine({ summary, id }) : `${printable(summary)}\n`
    }
  }
}

/** A headline is written from the story, not from a title or a summary that it already has. */
function textOf({ article: { title = '', lead, body }, columns }: ArticleRow): string {
  const story = [body && lead === columns.summary ? '' : lead, body].filter(Boolean).join('\n')
  return story || title
}

function jsonLine(value: object): string {
  return `${JSON.stringify(value)}\n`
}
