// JSON: an array of articles, an object that wraps one such array, or a single article.

import { columnsOf, headerScore } from '../column-names.ts'
import { FormatError } from '../errors.ts'
import type { Row } from '../row.ts'
import { readText, type SourceFile } from '../source.ts'
import { isRecord, parseJson, rowOfValue, rowsOfLines } from './jsonl.ts'

/** Database exports are often JSON Lines under the name .json. */
const JSON_LINES = /^\s*\{.*\}[ \t]*\n\s*\{/

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const text = await readText(file)
  if (JSON_LINES.test(text)) yield* rowsOfLines(text.split('\n'))
  else if (text.trim()) yield* articlesIn(parse(text)).map((value, i) => rowOfValue(i + 1, value))
}

function parse(text: string): unknown {
  try {
    return parseJson(text)
  } catch (cause) {
    const message = `The file is not valid JSON: ${(cause as Error).message}.`
    throw new FormatError('damaged', message, { cause })
  }
}

function articlesIn(root: unknown): unknown[] {
  if (Array.isArray(root)) return root
  // An article may list related ones, and a feed has a title too: only the body tells them apart.
  if (
    !isRecord(root) ||
    columnsOf('body', Object.keys(root)).some((key) => !isArticleList(root[key]))
  ) {
    return [root]
  }
  const [name, rival] = Object.keys(root).filter((key) => isArticleList(root[key]))
  if (rival !== undefined) {
    const message = `Both "${name}" and "${rival}" hold articles. Keep one list in the file.`
    throw new FormatError('unclear-columns', message)
  }
  return name === undefined ? [root] : (root[name] as unknown[])
}

function isArticleList(value: unknown): boolean {
  return (
    Array.isArray(value) && value.some((item) => isRecord(item) && headerScore(Object.keys(item)))
  )
}
