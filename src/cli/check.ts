// `keylens check`: prints how each headline stands to its story.

import { pipeline } from 'node:stream/promises'
import type { HeadlineCheck } from '../engine/api.ts'
import { disposeEngine, withEngine } from './analyze.ts'
import { reportFailure, type BatchOptions } from './batch.ts'
import { readInputs } from './inputs.ts'
import { jsonLine, output } from './output.ts'
import { clearProgress, printable, startProgress } from './terminal.ts'

interface CheckOptions extends Omit<BatchOptions, 'method' | 'top' | 'jobs'> {
  format: 'text' | 'jsonl'
}

export async function check(files: string[], options: CheckOptions): Promise<void> {
  await pipeline(reports(files, options), output)
  clearProgress()
  await disposeEngine()
}

async function* reports(
  files: string[],
  { format, lang, backend, models, ...options }: CheckOptions,
): AsyncGenerator<string> {
  const advance = startProgress()
  let gap = ''
  for await (const input of readInputs(files, options)) {
    const outcome =
      'problem' in input
        ? input
        : await withEngine({ backend, models }, async (engine) => ({
            title: input.article.title ?? '',
            ...(await engine.checkHeadline(input.article, { language: lang })),
          }))
    const { file, number } = input
    const id = input.columns?.id
    if (!process.stdout.isTTY) advance(input.share)
    if ('problem' in outcome) {
      reportFailure({ file, number, problem: outcome.problem })
      if (format === 'jsonl') yield jsonLine({ error: outcome.problem, file, row: number, id })
    } else if (format === 'jsonl') {
      const { fit, unsupported, missing, notice } = outcome
      yield jsonLine({ fit: fit && Number(fit.toFixed(3)), unsupported, missing, notice, id })
    } else {
      yield gap + describe(outcome.title, outcome)
      gap = '\n'
    }
  }
}

function describe(title: string, { fit, unsupported, missing }: HeadlineCheck): string {
  const findings = [
    fit === null ? 'Nothing to check: it needs a headline and a story.' : `Fit: ${fit.toFixed(2)}`,
    ...listed(
      'Not found in the story',
      unsupported.map(({ text }) => text),
    ),
    ...listed('Left out of the headline', missing),
  ]
  return `${printable(title) || '(no headline)'}\n${findings.map((line) => `  ${line}\n`).join('')}`
}

function listed(label: string, items: string[]): string[] {
  return items.length > 0 ? [`${label}: ${printable(items.join('; '))}`] : []
}
