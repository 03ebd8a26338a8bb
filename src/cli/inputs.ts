// The rows of the named files, or of standard input, as one stream.

import { createReadStream, statSync } from 'node:fs'
import { pipeline, Readable } from 'node:stream'
import { ReadableStream as WebStream } from 'node:stream/web'
import { getSystemErrorMap } from 'node:util'
import { createGunzip } from 'node:zlib'
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js'
import { peek } from '../formats/peek.ts'
import {
  extensionOf,
  readArticles,
  type ArticleRow,
  type ColumnChoice,
  type ColumnSample,
  type FormatError,
  type Row,
} from '../formats/read.ts'
import { opensAsTable } from '../formats/readers/csv.ts'
import type { FailedRow } from '../formats/results.ts'
import { warn } from './terminal.ts'

/** `share` is how much of all the files had been read when this row was. */
export type Input = ((ArticleRow & { file: string }) | FailedRow) & { share: number }

export interface InputOptions {
  inputFormat?: string
  titleColumn?: string[]
  leadColumn?: string[]
  bodyColumn?: string[]
  tagsColumn?: string[]
  /** Is given each piece of a workbook as it is read. Standard input cannot be read twice. */
  keepWorkbook?: (chunk: Uint8Array) => void
}

const STANDARD_INPUT = '-'
const MOST_LISTED = 20
const GZIP = /\.gz$/i
/** Standard input has no name, so its opening tells its format. */
const OPENINGS = {
  xlsx: /^PK\p{Cc}[^]*?xl\/(?:workbook|worksheets)/u,
  docx: /^PK\p{Cc}[^]*?word\/document/u,
  json: /^\s*(?:\[\s*\{|\{[ \t]*[\r\n])/,
  jsonl: /^\{\s*["}]/m,
  html: /^\s*(?:<(?:\?xml|!--)[^<>]*>\s*)*<(?:!doctype html|(?:html|head|body|article|div|h1|p)[\s>])/i,
  xml: /^\s*<(?:\?xml|!DOCTYPE|(?:\w+:)?(?:rss|feed|entry|RDF|nitf|newsItem|newsMessage)[\s>])/,
}

export async function* readInputs(paths: string[], options: InputOptions): AsyncGenerator<Input> {
  const totalBytes = paths.reduce((sum, path) => sum + sizeOf(path), 0)
  let readBytes = 0
  async function* counted(path: string): AsyncGenerator<Uint8Array> {
    const stream = path === STANDARD_INPUT ? openStandardInput() : createReadStream(path)
    for await (const chunk of stream as AsyncIterable<Uint8Array>) {
      readBytes += chunk.length
      yield chunk
    }
  }

  for (const path of paths.length > 0 ? paths : [STANDARD_INPUT]) {
    const file = path === STANDARD_INPUT ? 'stdin' : path
    try {
      for await (const row of readRows(file, counted(path), options)) {
        yield { ...withAdvice(row), file, share: readBytes / totalBytes }
      }
    } catch (error) {
      const { choices } = error as Partial<FormatError>
      const failure = withAdvice({ problem: describeError(error as Error), choices })
      yield { ...failure, file, share: readBytes / totalBytes }
    }
  }
}

/** What `--input-format` or a file's name says that it is. Empty if only its content can tell. */
export function formatOf(path: string, { inputFormat }: InputOptions): string {
  return inputFormat ?? extensionOf(path.replace(GZIP, '')).slice(1)
}

async function* readRows(
  name: string,
  source: AsyncGenerator<Uint8Array>,
  options: InputOptions,
): AsyncGenerator<Row> {
  const { titleColumn: title, leadColumn: lead, bodyColumn: body, tagsColumn: tags } = options
  const columns = { title, lead, body, tags }
  // Opening the file first lets a missing one be reported as missing, whatever its name.
  const [[opening], chunks] = await peek(GZIP.test(name) ? gunzip(source) : source, 1)
  const format = formatOf(name, options) || formatFor(opening, columns)
  async function* kept(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      if (format === 'xlsx') options.keepWorkbook?.(chunk)
      yield chunk
    }
  }
  try {
    yield* readArticles({ name, stream: () => streamOf(kept()) }, { format, columns })
  } catch (error) {
    // An empty file has lost its text, but pasting nothing is no fault.
    const isBlankPaste =
      name === 'stdin' && format === 'txt' && (error as FormatError).code === 'no-articles'
    if (!isBlankPaste) throw error
    yield { number: 1, article: { body: '' }, columns: { file: name, body: '' } }
  } finally {
    void source.return(undefined)
  }
}

function formatFor(bytes: Uint8Array = new Uint8Array(), columns: ColumnChoice): string {
  const opening = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes)
  const [format] = Object.entries(OPENINGS).find(([, start]) => start.test(opening)) ?? []
  return format ?? (Object.values(columns).some(Boolean) || opensAsTable(opening) ? 'csv' : 'txt')
}

function withAdvice<Read extends object>(
  row: Read & { problem?: string; choices?: ColumnSample[] },
): Read {
  if (!row.choices) return row
  const names = row.choices.slice(0, MOST_LISTED).map(({ name }) => `"${name}"`)
  const advice = `Give --title-column or --body-column one of ${names.join(', ')}.`
  return { ...row, problem: `${row.problem} ${advice}` }
}

async function* gunzip(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  // A fault in either stream reaches the reader through the last one.
  yield* pipeline(Readable.from(chunks, { objectMode: false }), createGunzip(), () => {})
}

/** Reads only on demand. Node 20's `Readable.toWeb` would buffer far ahead. */
function streamOf(chunks: AsyncGenerator<Uint8Array>): ReadableStream<Uint8Array> {
  return WebStream.from(chunks) as ReadableStream<Uint8Array>
}

function openStandardInput(): Readable {
  if (process.stdin.isTTY) warn('Paste an article, then press Ctrl+D (on Windows, Ctrl+Z).')
  return process.stdin
}

/** A file that cannot be read is reported when its turn comes. */
function sizeOf(path: string): number {
  try {
    return statSync(path).size
  } catch {
    return 0
  }
}

export function describeError({ code, errno, message }: NodeJS.ErrnoException): string {
  if (code?.startsWith('Z_')) return `The gzip file is damaged: ${message}.`
  if (code === 'EISDIR') return 'This is a folder. Name the files in it, as in folder/*.docx.'
  const [, reason] = getSystemErrorMap().get(errno ?? 0) ?? []
  return reason ? `Cannot read the file: ${reason}.` : message
}
