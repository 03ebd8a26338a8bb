// A Markdown file: one article, with the front matter of a static site if it has any.

import { parseDocument } from 'yaml'
import { columnsOf } from '../column-names.ts'
import { FormatError } from '../errors.ts'
import { splitHeading } from '../heading.ts'
import { htmlToText } from '../html-text.ts'
import { markdownToHtml } from '../markdown.ts'
import { isRecord } from '../record.ts'
import { rowOfDocument, rowOfRecord, type Row } from '../row.ts'
import { MOST_TEXT_BYTES, readText, type SourceFile } from '../source.ts'

const FRONT_MATTER = /^---[ \t]*\n(?=#|[^\n:]+:)([^]*?)\n---[ \t]*(?:\n|$)/

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const text = (await readText(file, MOST_TEXT_BYTES)).trimStart()
  const [frontMatter = '', yaml] = FRONT_MATTER.exec(text) ?? []
  const html = markdownToHtml(text.slice(frontMatter.length))
  if (yaml === undefined) {
    yield rowOfDocument(file.name, splitHeading(html))
    return
  }
  const fields = parseFrontMatter(yaml)
  const hasTitle = columnsOf('title', Object.keys(fields)).length > 0
  const article = hasTitle ? { body: htmlToText(html) } : splitHeading(html)
  yield rowOfRecord(1, { file: file.name, ...fields, ...article })
}

function parseFrontMatter(yaml: string): Record<string, unknown> {
  const document = parseDocument(yaml, { schema: 'failsafe', prettyErrors: false })
  const [error] = document.errors
  if (error) throw new FormatError('damaged', `The front matter is not YAML: ${error.message}.`)
  const fields: unknown = document.toJS()
  return isRecord(fields) ? fields : {}
}
