// A file's content as bytes, text or lines. Each is bounded, so that no input can fill the memory.

import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js'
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

/** What to do about a file of each kind that is in a legacy encoding. */
export const ADVICE = {
  text: 'Open it in a text editor and save it as UTF-8.',
  table: 'Save it as UTF-8 (in Excel, "CSV UTF-8") or as .xlsx.',
  html: 'Save the page again from a browser, or name its encoding in <meta charset="...">.',
  xml: 'Export it again as UTF-8, or name its encoding in <?xml version="1.0" encoding="..."?>.',
}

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

export async function readAllBytes(file: SourceFile, mostBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  for await (const chunk of readBytes(file, mostBytes)) chunks.push(chunk)
  return joinBytes(chunks)
}

export async function joinBytes(chunks: Uint8Array[]): Promise<Uint8Array> {
  return new Uint8Array(await new Blob(chunks as Uint8Array<ArrayBuffer>[]).arrayBuffer())
}

export function readText(file: SourceFile, mostBytes = MOST_FILE_BYTES): Promise<string> {
  return wholeText(readBytes(file, mostBytes), ADVICE.text)
}

export async function wholeText(
  chunks: AsyncIterable<Uint8Array> | Uint8Array[],
  advice: string,
  encoding?: string,
): Promise<string> {
  let text = ''
  for await (const piece of decode(chunks, advice, encoding)) text += piece
  refuseZeros(text)
  return text.replace(/\r\n?/g, '\n')
}

export async function* readLines(file: SourceFile, advice = ADVICE.text): AsyncGenerator<string> {
  let unfinished = ''
  let afterReturn = false
  let isFirstLine = true
  for await (const piece of decode(readBytes(file, Infinity), advice)) {
    // A CRLF may straddle two pieces.
    const lines = (afterReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/)
    afterReturn = piece.endsWith('\r')
    if (isFirstLine) refuseZeros(lines[0]!)
    isFirstLine &&= lines.length === 1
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

/** Unless `encoding` is given, text is UTF-8 or what its byte-order mark says. */
async function* decode(
  chunks: AsyncIterable<Uint8Array> | Uint8Array[],
  advice: string,
  encoding?: string,
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined
  function decodeChunk(chunk: Uint8Array, stream: boolean): string {
    try {
      decoder ??= new TextDecoder(encoding ?? getBOMEncoding(chunk) ?? 'utf-8', { fatal: true })
      return decoder.decode(chunk, { stream })
    } catch (cause) {
      const name = (decoder?.encoding ?? 'utf-8').toUpperCase()
      throw new FormatError('not-utf8', `The file is not ${name} text. ${advice}`, { cause })
    }
  }
  for await (const chunk of chunks) yield decodeChunk(chunk, true)
  yield decodeChunk(new Uint8Array(), false)
}

/** A stray one, as fixed-width exports leave, does no harm. */
function refuseZeros(text: string): void {
  if (text.replaceAll('\0', '').length >= text.length * 0.9) return
  const message =
    'The file has zero bytes in place of text: it is damaged, or is UTF-16 without a byte-order mark.'
  throw new FormatError('damaged', message)
}
