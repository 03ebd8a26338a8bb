// JSON: a list of articles, a feed or an export that wraps one, or a single article.

import { postsIn, rowOfPost } from '../cms/posts.ts'
import type { ColumnChoice } from '../column-names.ts'
import { FormatError } from '../errors.ts'
import { parseJson } from '../record.ts'
import type { Row } from '../row.ts'
import { readText, type SourceFile } from '../source.ts'
import { rowsOfLines } from './jsonl.ts'

/** Database exports are often JSON Lines under the name .json. */
const JSON_LINES = /^\s*\{.*\}[ \t]*\n\s*\{/

export async function* read(file: SourceFile, choice?: ColumnChoice): AsyncGenerator<Row> {
  const text = await readText(file)
  if (JSON_LINES.test(text)) yield* rowsOfLines(text.split('\n'), choice)
  else if (text.trim()) {
    for (const [i, post] of postsIn(parse(text), choice).entries())
      yield rowOfPost(i + 1, post, choice)
  }
}

function parse(text: string): unknown {
  try {
    return parseJson(text)
  } catch (cause) {
    const message = `The file is not valid JSON: ${(cause as Error).message}.`
    throw new FormatError('damaged', message, { cause })
  }
}
