// A Word document: one article.

import mammoth from 'mammoth'
import { splitHeading } from '../html-text.ts'
import { rowOfDocument, type Row } from '../row.ts'
import { MEGABYTE, type SourceFile } from '../source.ts'
import { readOfficeFile } from './office.ts'

const MOST_UNPACKED_BYTES = 20 * MEGABYTE

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const html = await readOfficeFile(file, MOST_UNPACKED_BYTES, toHtml)
  yield rowOfDocument(file.name, splitHeading(html))
}

async function toHtml(archive: ArrayBuffer): Promise<string> {
  // mammoth looks for `buffer` in Node and for `arrayBuffer` in a browser.
  const input = { buffer: archive, arrayBuffer: archive }
  const { value } = await mammoth.convertToHtml(input, {
    styleMap: ["p[style-name='Title'] => h1:fresh"],
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  })
  return value
}
