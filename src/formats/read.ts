// Reads articles from a file, in a page, a worker or Node. Each format's reader, with the libraries
// behind it, is loaded when a file first needs it.

import { FormatError } from './errors.ts'
import type { Row } from './row.ts'
import { MOST_FILE_BYTES, tooLarge, type SourceFile } from './source.ts'

export { FormatError, type FormatErrorCode } from './errors.ts'
export type { ArticleRow, BadRow, Row } from './row.ts'
export type { SourceFile } from './source.ts'

interface Reader {
  read(file: SourceFile): AsyncGenerator<Row>
}

const READERS: [extensions: string[], load: () => Promise<Reader>][] = [
  [['.txt'], () => import('./readers/text.ts')],
  [['.md', '.markdown'], () => import('./readers/md.ts')],
  [['.html', '.htm'], () => import('./readers/html.ts')],
  [['.docx'], () => import('./readers/docx.ts')],
  [['.jsonl', '.ndjson'], () => import('./readers/jsonl.ts')],
  [['.json'], () => import('./readers/json.ts')],
  [['.csv', '.tsv'], () => import('./readers/csv.ts')],
  [['.xlsx'], () => import('./readers/xlsx.ts')],
  [['.xml', '.rss', '.atom'], () => import('./readers/feed.ts')],
]

/** With their dots, as a file input's `accept` takes them. */
export const EXTENSIONS: readonly string[] = READERS.flatMap(([extensions]) => extensions)

/** Yields a bad row as a `problem` and goes on; throws a `FormatError` if it cannot go on. */
export async function* readArticles(
  file: SourceFile,
  extension = extensionOf(file.name),
): AsyncGenerator<Row> {
  const [, load] = READERS.find(([extensions]) => extensions.includes(extension)) ?? []
  if (!load) {
    const message = `Keylens cannot read this kind of file. It reads ${EXTENSIONS.join(', ')}.`
    throw new FormatError('unsupported-format', message)
  }
  if ((file.size ?? 0) > MOST_FILE_BYTES) throw tooLarge(MOST_FILE_BYTES)
  let isEmpty = true
  try {
    for await (const row of (await load()).read(file)) {
      isEmpty = false
      yield row
    }
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause
    throw new FormatError('damaged', 'The markup is nested too deeply to read.', { cause })
  }
  if (isEmpty) throw new FormatError('no-articles', 'The file holds no articles.')
}

/** In lower case and with its dot; empty for a name that has none. */
export function extensionOf(name: string): string {
  return /\.\w+$/.exec(name)?.[0].toLowerCase() ?? ''
}
