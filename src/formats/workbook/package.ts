// How the parts of an Excel workbook refer to each other (ECMA-376, part 2).

import { strFromU8 } from 'fflate'
import type { Parts } from '../office.ts'
import { MEGABYTE } from '../source.ts'
import { childrenOf, descendantsOf, localName, parseXml, type Element } from '../xml.ts'

export interface Relation {
  id: string
  /** The last word of its type, such as `worksheet`. */
  kind: string
  /** A part's name, or an address outside the file. */
  target: string
}

export interface SheetPart {
  name: string
  path: string
  /** Its place among all the tabs, charts included. */
  index: number
}

export const MOST_UNPACKED_BYTES = 250 * MEGABYTE

export function xmlOf(parts: Parts, path: string | undefined): string {
  const bytes = parts[path ?? '']
  return bytes ? strFromU8(bytes) : ''
}

export function workbookPath(parts: Parts): string {
  const path = relatedPath(parts, '', 'officeDocument')
  if (localName(parseXml(xmlOf(parts, path)) ?? { name: '' }) === 'workbook') return path!
  throw new Error('The archive holds no workbook')
}

/** The sheets that hold cells, in order. A chart may have a tab of its own. */
export function sheetsOf(parts: Parts): SheetPart[] {
  const path = workbookPath(parts)
  const relations = relationsOf(parts, path)
  return descendantsOf(parseXml(xmlOf(parts, path)), 'sheet').flatMap((sheet, index) => {
    const { kind, target } = relations.get(relationIdOf(sheet)) ?? {}
    if (kind !== 'worksheet') return []
    if (!parts[target!]) throw new Error(`The archive lacks ${target}`)
    return { name: sheet.attribs.name!, path: target!, index }
  })
}

export function relatedPath(parts: Parts, from: string, kind: string): string | undefined {
  return [...relationsOf(parts, from).values()].find((relation) => relation.kind === kind)?.target
}

export function relationsOf(parts: Parts, from: string): Map<string, Relation> {
  const list = parseXml(xmlOf(parts, from.replace(/[^/]*$/, '_rels/$&.rels')))
  const relations = childrenOf(list, 'Relationship').map(({ attribs }): Relation => {
    const { Id: id = '', Type: type = '', Target: target = '', TargetMode: mode } = attribs
    const kind = type.slice(type.lastIndexOf('/') + 1)
    if (mode === 'External' || kind === 'hyperlink') return { id, kind, target }
    return { id, kind, target: decodeURI(new URL(target, `zip:/${from}`).pathname.slice(1)) }
  })
  return new Map(relations.map((relation) => [relation.id, relation]))
}

export function relationIdOf({ attribs }: Element): string {
  return Object.entries(attribs).find(([name]) => name.endsWith(':id'))?.[1] ?? ''
}
