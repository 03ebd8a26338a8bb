// A text file: one article.

import { splitHeadline } from '../plain-text.ts'
import { rowOfDocument, type Row } from '../row.ts'
import { MOST_TEXT_BYTES, readText, type SourceFile } from '../source.ts'

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  yield rowOfDocument(file.name, splitHeadline(await readText(file, MOST_TEXT_BYTES)))
}
