// JSON Lines: one article a line, streamed.

import { FormatError } from '../errors.ts'
import { rowOfRecord, type Row } from '../row.ts'
import { readLines, type SourceFile } from '../source.ts'

export function read(file: SourceFile): AsyncGenerator<Row> {
  return rowsOfLines(readLines(file))
}

export async function* rowsOfLines(lines: AsyncIterable<string> | string[]): AsyncGenerator<Row> {
  let number = 0
  for await (const line of lines) {
    number++
    // Trimming also drops the byte-order marks of files that were joined end to end.
    const json = line.trim()
    if (number === 1 && /^\[\s*(?:\{|$)/.test(json)) {
      throw new FormatError('damaged', 'The file is one JSON array. Give it the extension .json.')
    }
    if (json) yield rowOfLine(number, json)
  }
}

export function rowOfValue(number: number, value: unknown): Row {
  if (isRecord(value)) return rowOfRecord(number, value)
  return { number, problem: 'An article must be an object: {"title": "...", "body": "..."}.' }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** As `JSON.parse`, but an id too long for a number keeps its digits, as a string. */
export function parseJson(json: string): unknown {
  const value: unknown = JSON.parse(json)
  if (!/[:,[]\s*-?\d{16}/.test(json)) return value
  return JSON.parse(
    json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][\d.eE+-]*/g, (token) =>
      /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
    ),
  )
}

function rowOfLine(number: number, line: string): Row {
  try {
    return rowOfValue(number, parseJson(line))
  } catch (error) {
    return { number, problem: `The line is not valid JSON: ${(error as Error).message}.` }
  }
}
