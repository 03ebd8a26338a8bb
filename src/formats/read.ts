// Reads articles from a file, in a page, a worker or Node. Each format's reader, with the libraries
// behind it, is loaded when a file first needs it.

import type { ColumnChoice } from './column-names.ts'
import { FormatError } from './errors.ts'
import { peek } from './peek.ts'
import type { ArticleRow, Row } from './row.ts'
import { MOST_FILE_BYTES, tooLarge, type SourceFile } from './source.ts'

export type { ColumnChoice, ColumnSample } from './column-names.ts'
export { FormatError, type FormatErrorCode } from './errors.ts'
export type { ArticleRow, BadRow, Row } from './row.ts'
export type { SourceFile } from './source.ts'

export interface ReadOptions {
  /** Such as `csv`. By default, the extension of the file's name. */
  format?: string
  /** The headers of a table or the fields of JSON that hold each part, where they are not known. */
  columns?: ColumnChoice
}

interface Reader {
  read(file: SourceFile, choice?: ColumnChoice): AsyncGenerator<Row>
}

const READERS: [extensions: string[], load: () => Promise<Reader>][] = [
  [['.txt'], () => import('./readers/text.ts')],
  [['.md', '.markdown'], () => import('./readers/md.ts')],
  [['.html', '.htm'], () => import('./readers/html.ts')],
  [['.docx'], () => import('./readers/docx.ts')],
  [['.jsonl', '.ndjson'], () => import('./readers/jsonl.ts')],
  [['.json', '.jsonld'], () => import('./readers/json.ts')],
  [['.csv', '.tsv'], () => import('./readers/csv.ts')],
  [['.xlsx'], () => import('./readers/xlsx.ts')],
  [['.xml', '.rss', '.atom', '.rdf', '.nitf'], () => import('./readers/xml.ts')],
]

/** With their dots, as a file input's `accept` takes them. */
export const EXTENSIONS: readonly string[] = READERS.flatMap(([extensions]) => extensions)

/** Yields a bad row as a `problem` and goes on; throws a `FormatError` if it cannot go on. */
export async function* readArticles(
  file: SourceFile,
  { format, columns }: ReadOptions = {},
): AsyncGenerator<Row> {
  const extension = format ? `.${format}` : extensionOf(file.name)
  const [, load] = READERS.find(([extensions]) => extensions.includes(extension)) ?? []
  if (!load) {
    const message = `Keylens cannot read this kind of file. It reads ${EXTENSIONS.join(', ')}.`
    throw new FormatError('unsupported-format', message)
  }
  if ((file.size ?? 0) > MOST_FILE_BYTES) throw tooLarge(MOST_FILE_BYTES)
  let isEmpty = true
  try {
    for await (const row of (await load()).read(file, columns)) {
      isEmpty = false
      yield row
    }
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause
    throw new FormatError('damaged', 'The markup is nested too deeply to read.', { cause })
  }
  if (isEmpty) throw new FormatError('no-articles', 'The file holds no articles.')
}

/** Reads one post, given as a CMS or a wire gives it: an object, or a string of HTML. */
export async function readPost(
  post: object | string,
  { columns }: Pick<ReadOptions, 'columns'> = {},
): Promise<Pick<ArticleRow, 'article' | 'tags'>> {
  const [content, name] =
    typeof post === 'string' ? [post, 'post.html'] : [JSON.stringify(post), 'post.json']
  const [rows] = await peek(readArticles(new File([content], name), { columns }), 2)
  const [row, other] = rows as [Row, Row?]
  if (other)
    throw new FormatError('unsupported-format', 'There are several posts. Use readArticles.')
  if ('problem' in row) throw new FormatError('unclear-columns', row.problem, row)
  return { article: row.article, tags: row.tags }
}

/** In lower case and with its dot; empty for a name that has none. */
export function extensionOf(name: string): string {
  return /\.\w+$/.exec(name)?.[0].toLowerCase() ?? ''
}
