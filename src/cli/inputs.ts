// The rows of the named files, or of standard input, as one stream.

import { createReadStream, statSync } from 'node:fs'
import { pipeline, Readable } from 'node:stream'
import { ReadableStream as WebStream } from 'node:stream/web'
import { getSystemErrorMap } from 'node:util'
import { createGunzip } from 'node:zlib'
import { headerScore } from '../formats/column-names.ts'
import { peek } from '../formats/peek.ts'
import { extensionOf, readArticles, type ArticleRow, type Row } from '../formats/read.ts'
import type { FailedRow } from '../formats/table.ts'
import { warn } from './terminal.ts'

/** `share` is how much of all the files had been read when this row was. */
export type Input = ((ArticleRow & { file: string }) | FailedRow) & { share: number }

const STANDARD_INPUT = '-'
const GZIP = /\.gz$/i
/** Standard input has no name, so its opening tells its format. */
const OPENINGS = {
  '.json': /^\s*(?:\[\s*\{|\{[ \t]*[\r\n])/,
  '.jsonl': /^\{\s*["}]/m,
  '.html': /^\s*<(?:!doctype html|html)/i,
  '.xml': /^\s*<(?:\?xml|rss|feed)/,
}

export async function* readInputs(paths: string[], format?: string): AsyncGenerator<Input> {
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
      for await (const row of readRows(file, counted(path), format)) {
        yield { ...row, file, share: readBytes / totalBytes }
      }
    } catch (error) {
      yield { file, problem: describeError(error as Error), share: readBytes / totalBytes }
    }
  }
}

async function* readRows(
  name: string,
  source: AsyncGenerator<Uint8Array>,
  format?: string,
): AsyncGenerator<Row> {
  // Opening the file first lets a missing one be reported as missing, whatever its name.
  const [[opening], chunks] = await peek(GZIP.test(name) ? gunzip(source) : source, 1)
  const extension = format
    ? `.${format}`
    : extensionOf(name.replace(GZIP, '')) || extensionFor(new TextDecoder().decode(opening))
  try {
    yield* readArticles({ name, stream: () => streamOf(chunks) }, extension)
  } finally {
    void source.return(undefined)
  }
}

function extensionFor(opening: string): string {
  const [extension] = Object.entries(OPENINGS).find(([, start]) => start.test(opening)) ?? []
  // A title or notes may stand above the header.
  const isTable = opening.split('\n').some((line) => headerScore(line.split(/[,;\t]/)) > 1)
  return extension ?? (isTable ? '.csv' : '.txt')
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
