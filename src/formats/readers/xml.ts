// XML, which its root element shows to be a feed or a wire's.

import { FormatError } from '../errors.ts'
import { readMarkup } from '../markup.ts'
import type { Row } from '../row.ts'
import { MOST_FILE_BYTES, type SourceFile } from '../source.ts'
import { localName, parseXml } from '../xml.ts'
import { readFeed } from './feed.ts'
import { readWire } from './wire.ts'

const READERS = [
  { roots: ['rss', 'RDF', 'feed', 'entry'], read: readFeed },
  { roots: ['newsItem', 'newsMessage', 'itemSet', 'contentSet', 'NewsML', 'nitf'], read: readWire },
]

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const xml = await readMarkup(file, 'xml', MOST_FILE_BYTES)
  if (!xml.trim()) return
  const root = parseXml(xml)
  const reader = root && READERS.find(({ roots }) => roots.includes(localName(root)))
  if (!reader) {
    const message = 'The XML is not RSS, Atom, a WordPress export, NewsML or NITF.'
    throw new FormatError('unsupported-format', message)
  }
  // The parser forgives a download that broke off, which would lose articles without a word.
  if (!xml.includes(`</${root.name}`)) {
    throw new FormatError('damaged', `The file is cut short: it has no closing </${root.name}>.`)
  }
  yield* reader.read(root)
}
