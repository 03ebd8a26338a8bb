// A file's content as bytes, text or lines. Each is bounded, so that no input can fill the memory.

import { FormatError } from './errors.ts'

/** A browser `File` fits. */
export interface SourceFile {
  name: string
  /** In bytes. A file that states its size is held to `MOST_FILE_BYTES`, whatever its format. */
  size?: number
  stream(): ReadableStream<Uint8Array>
}

export const MEGABYTE = 2 ** 20
export const MOST_FILE_BYTES = 100 * MEGABYTE
/** No article within the engine's limit is this large as plain text or Markdown. */
export const MOST_TEXT_BYTES = 2 * MEGABYTE
/** Leaves room for the longest article with its markup, its escapes and other columns. */
export const MOST_ROW_CHARACTERS = 20_000_000

export function tooLarge(mostBytes: number): FormatError {
  return new FormatError('too-large', `The file is over the limit of ${mostBytes / MEGABYTE} MB.`)
}

export async function* readBytes(file: SourceFile, mostBytes: number): AsyncGenerator<Uint8Array> {
  // Safari cannot iterate over a stream.
  const reader = file.stream().getReader()
  try {
    let total = 0
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      total += read.value.length
      if (total > mostBytes) throw tooLarge(mostBytes)
      yield read.value
    }
  } finally {
    await reader.cancel()
  }
}

export async function readText(file: SourceFile, mostBytes = MOST_FILE_BYTES): Promise<string> {
  let text = ''
  for await (const piece of decode(readBytes(file, mostBytes))) text += piece
  return text.replace(/\r\n?/g, '\n')
}

export async function* readLines(file: SourceFile): AsyncGenerator<string> {
  let unfinished = ''
  let afterReturn = false
  for await (const piece of decode(readBytes(file, Infinity))) {
    // A CRLF may straddle two pieces.
    const lines = (afterReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/)
    afterReturn = piece.endsWith('\r')
    lines[0] = unfinished + lines[0]
    if (lines[0].length > MOST_ROW_CHARACTERS) {
      const limit = MOST_ROW_CHARACTERS.toLocaleString('en')
      throw new FormatError('too-large', `A line is over the limit of ${limit} characters.`)
    }
    unfinished = lines.pop()!
    yield* lines
  }
  if (unfinished) yield unfinished
}

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true })
  function decodeChunk(chunk?: Uint8Array): string {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined })
    } catch (cause) {
      const message = 'The file is not UTF-8 text. Save it as UTF-8 (in Excel, "CSV UTF-8").'
      throw new FormatError('not-utf8', message, { cause })
    }
  }
  for await (const chunk of chunks) yield decodeChunk(chunk)
  yield decodeChunk()
}
