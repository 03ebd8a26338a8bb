// `keylens tag`: prints each article's keyphrases, for people or for programs.

import { pipeline } from 'node:stream/promises'
import type { Analysis, Notice } from '../engine/api.ts'
import { streamTable, type TableFormat } from '../formats/table.ts'
import { joinTags } from '../formats/tag-list.ts'
import { analyzeAll, type BatchOptions, type Result } from './batch.ts'
import { readInputs } from './inputs.ts'
import { printable } from './terminal.ts'

interface TagOptions extends BatchOptions {
  format: 'text' | TableFormat
}

const KINDS = { present: 'In the article', absent: 'Suggested' }
const NOTICES: Record<Notice, string> = {
  'no-model': 'There is no model for this language, so statistics alone picked these.',
  'no-accents': 'The text has no accents, so statistics alone picked these.',
  'no-generator': 'There is no generator for this language, so the auto method picked these.',
}

export async function tag(files: string[], options: TagOptions): Promise<void> {
  // On a terminal, the output shows the progress by itself.
  const showProgress = !process.stdout.isTTY
  const results = analyzeAll(readInputs(files, options.inputFormat), options, { showProgress })
  const output = options.format === 'text' ? asText(results) : streamTable(options.format, results)
  await pipeline(output, process.stdout)
}

async function* asText(results: AsyncIterable<Result>): AsyncGenerator<string> {
  let gap = ''
  for await (const result of results) {
    if ('problem' in result) continue
    const { article, file, number } = result
    const heading = printable(article.title ?? '') || printable(`${file}, article ${number}`)
    const lines = describe(result).map((line) => `  ${printable(line)}\n`)
    yield `${gap}${heading}\n${lines.join('')}`
    gap = '\n'
  }
}

function describe({ keyphrases, notice }: Analysis): string[] {
  if (keyphrases.length === 0) return ['No keyphrases.']
  const lists = Object.entries(KINDS).flatMap(([kind, label]) => {
    const tags = keyphrases.filter((phrase) => phrase.kind === kind).map(({ text }) => text)
    return tags.length > 0 ? `${label}: ${joinTags(tags)}` : []
  })
  return notice ? [...lists, NOTICES[notice]] : lists
}
