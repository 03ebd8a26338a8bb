// The text of an HTML or XML file, which may declare its own encoding.

import { getEncoding } from 'encoding-sniffer/sniffer'
import isUtf8 from 'isutf8'
import { ADVICE, readAllBytes, wholeText, type SourceFile } from './source.ts'

/** Browsers find a declaration that scripts and comments have pushed past the standard's 1,024. */
const DECLARATION_BYTES = 65_536

export async function readMarkup(
  file: SourceFile,
  kind: 'html' | 'xml',
  mostBytes: number,
): Promise<string> {
  const bytes = await readAllBytes(file, mostBytes)
  // Crawlers and editors save a page as UTF-8 and leave its old declaration in place.
  const encoding = isUtf8(bytes)
    ? 'utf-8'
    : getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: DECLARATION_BYTES })
  return wholeText([bytes], ADVICE[kind], encoding)
}
