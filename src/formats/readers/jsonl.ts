// JSON Lines: one article a line, streamed.

import { postsIn, rowOfPost } from '../cms/posts.ts'
import type { ColumnChoice } from '../column-names.ts'
import { FormatError } from '../errors.ts'
import { isRecord, parseJson } from '../record.ts'
import type { Row } from '../row.ts'
import { readLines, type SourceFile } from '../source.ts'

export function read(file: SourceFile, choice?: ColumnChoice): AsyncGenerator<Row> {
  return rowsOfLines(readLines(file), choice)
}

export async function* rowsOfLines(
  lines: AsyncIterable<string> | string[],
  choice?: ColumnChoice,
): AsyncGenerator<Row> {
  let number = 0
  for await (const line of lines) {
    number++
    // Trimming also drops the byte-order marks of files that were joined end to end.
    const json = line.trim()
    if (number === 1 && /^\[\s*(?:\{|$)/.test(json)) {
      throw new FormatError('damaged', 'The file is one JSON array. Give it the extension .json.')
    }
    if (json) yield* rowsOfLine(number, json, choice)
  }
}

/** An API's whole answer, piped in, is one line too. */
function rowsOfLine(number: number, line: string, choice?: ColumnChoice): Row[] {
  try {
    const value = parseJson(line)
    const posts = isRecord(value) ? postsIn(value, choice) : [value]
    return posts.map((post) => rowOfPost(number, post, choice))
  } catch (error) {
    const { message } = error as Error
    const problem =
      error instanceof FormatError ? message : `The line is not valid JSON: ${message}.`
    return [{ number, problem, columns: { line } }]
  }
}
