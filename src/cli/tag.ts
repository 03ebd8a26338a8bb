// `keylens tag`: prints each article's keyphrases, for people or for programs.

import { pipeline } from 'node:stream/promises'
import type { Command } from 'commander'
import type { Analysis, Keyphrase, Notice } from '../engine/api.ts'
import { sectionName } from '../formats/section-names.ts'
import { streamTable, type TableFormat } from '../formats/table.ts'
import { joinTags } from '../formats/tag-list.ts'
import { analyzeAll, type BatchOptions, type Result } from './batch.ts'
import { formatOf, readInputs } from './inputs.ts'
import { output } from './output.ts'
import { printable } from './terminal.ts'

interface TagOptions extends BatchOptions {
  format: 'text' | 'xlsx' | TableFormat
}

const KINDS = { present: 'In the article', absent: 'Suggested' }
const NOTICES: Record<Notice, string> = {
  'no-model': 'There is no model for this language, so statistics alone picked these.',
  'no-accents': 'The text has no accents, so statistics alone picked these.',
}

export async function tag(files: string[], options: TagOptions, command: Command): Promise<void> {
  const { format } = options
  if (format === 'xlsx') return tagWorkbook(files, options, command)
  // On a terminal, the output shows the progress by itself.
  const showProgress = !process.stdout.isTTY
  const results = analyzeAll(readInputs(files, options), options, { showProgress })
  await pipeline(format === 'text' ? asText(results) : streamTable(format, results), output)
}

async function tagWorkbook(files: string[], options: TagOptions, command: Command): Promise<void> {
  if (process.stdout.isTTY) command.error('error: send a workbook to a file, with > tagged.xlsx')
  if (files.length > 1 && files.some((file) => formatOf(file, options) === 'xlsx')) {
    command.error('error: a workbook is given back whole, so --format xlsx takes it alone')
  }
  const chunks: Uint8Array<ArrayBuffer>[] = []
  const keepWorkbook = (chunk: Uint8Array): void => void chunks.push(chunk.slice())
  const inputs = readInputs(files, { ...options, ...(files.length <= 1 && { keepWorkbook }) })
  const rows: Result[] = []
  for await (const result of analyzeAll(inputs, options, { showProgress: true })) rows.push(result)
  if (!rows.some((row) => row.columns)) return

  const { writeWorkbook } = await import('../formats/workbook/write.ts')
  const original = chunks.length > 0 ? new File(chunks, 'original.xlsx') : undefined
  await pipeline([await writeWorkbook(rows, original)], output)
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

function describe({ keyphrases, sections, notice }: Analysis): string[] {
  if (keyphrases.length === 0) return ['No keyphrases.']
  const lists = Object.entries(KINDS).flatMap(([kind, label]) => {
    const tags = keyphrases.filter((phrase) => phrase.kind === kind).map(withType)
    return tags.length > 0 ? `${label}: ${joinTags(tags)}` : []
  })
  const section = sections.slice(0, 1).map(({ id }) => `Section: ${sectionName(id, 'en')}`)
  return [...lists, ...section, ...(notice ? [NOTICES[notice]] : [])]
}

function withType({ text, type }: Keyphrase): string {
  return type === 'topic' ? text : `${text} (${type})`
}
