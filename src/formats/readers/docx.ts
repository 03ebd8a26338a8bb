// A Word document: one article, as its reader sees it.

import { strFromU8, strToU8, zipSync } from 'fflate'
import mammoth from 'mammoth'
import { splitHeading } from '../heading.ts'
import { readOfficeFile, type Parts } from '../office.ts'
import { rowOfDocument, type Row } from '../row.ts'
import { MEGABYTE, type SourceFile } from '../source.ts'
import {
  applyEdits,
  childrenOf,
  localName,
  parseXml,
  replacing,
  type Edit,
  type Element,
} from '../xml.ts'

const MOST_UNPACKED_BYTES = 20 * MEGABYTE
const STYLES = [
  "p[style-name='Title'] => h1.title:fresh",
  "br[type='page'] => br",
  "br[type='column'] => br",
]
const TEXT_PART = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/
/** A simple field's tags hide its result from mammoth. */
const FIELD_TAG = /<\/?w:fldSimple\b(?:"[^"<]*"|[^"<>])*>/g
/** The links that mammoth writes to a note, and back from it. */
const NOTE_MARK = /<a href="#(?:foot|end)note-[^<>]*>[^<>]*<\/a>/g
/** Other ways in which Word parts two words. */
const SPACING: Record<string, string> = { cr: '<w:br/>', ptab: '<w:tab/>' }

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const html = await readOfficeFile(file, MOST_UNPACKED_BYTES, toHtml)
  yield rowOfDocument(file.name, splitHeading(html.replace(NOTE_MARK, '')))
}

async function toHtml(parts: Parts): Promise<string> {
  const hiddenStyles = hiddenStylesOf(parts)
  for (const [name, bytes] of Object.entries(parts)) {
    if (TEXT_PART.test(name)) parts[name] = strToU8(asShown(strFromU8(bytes), hiddenStyles))
  }
  // Without compression, the archive cannot swell any further.
  const archive = zipSync(parts, { level: 0 }).buffer as ArrayBuffer
  // mammoth looks for `buffer` in Node and for `arrayBuffer` in a browser.
  const input = { buffer: archive, arrayBuffer: archive }
  const { value } = await mammoth.convertToHtml(input, {
    styleMap: STYLES,
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  })
  return value
}

function asShown(xml: string, hiddenStyles: Set<string | undefined>): string {
  const hasHiddenStyle = (element: Element, properties: string, style: string): boolean =>
    childrenOf(childrenOf(element, properties)[0], style).some(({ attribs }) =>
      hiddenStyles.has(attribs['w:val']),
    )
  const edits: Edit[] = []
  parseXml(xml, (element) => {
    const name = localName(element)
    const isHidden =
      name === 'r'
        ? (vanishes(element) ?? hasHiddenStyle(element, 'rPr', 'rStyle'))
        : name === 'p' && hasHiddenStyle(element, 'pPr', 'pStyle')
    if (isHidden) edits.push(replacing(element, ''))
    else if (Object.hasOwn(SPACING, name)) edits.push(replacing(element, SPACING[name]!))
  })
  return applyEdits(xml, edits).replace(FIELD_TAG, '')
}

function hiddenStylesOf(parts: Parts): Set<string | undefined> {
  const styles = parseXml(strFromU8(parts['word/styles.xml'] ?? new Uint8Array()))
  return new Set(
    childrenOf(styles, 'style')
      .filter(vanishes)
      .map(({ attribs }) => attribs['w:styleId']),
  )
}

/** Whether a run or a style is marked as hidden, if it says. */
function vanishes(element: Element): boolean | undefined {
  const [mark] = childrenOf(childrenOf(element, 'rPr')[0], 'vanish')
  return mark && !/^(?:0|false|off)$/.test(mark.attribs['w:val'] ?? '')
}
