// What a cell means outside its workbook. A date, a time and a code are all stored as numbers, and
// only their format tells them apart.

import { format, getFormatDateInfo, getFormatFromId, isDateFormat, isValidFormat } from 'numfmt'
import type { Parts } from '../office.ts'
import {
  childrenOf,
  descendantsOf,
  forget,
  localName,
  parseXml,
  textOf,
  type Element,
} from '../xml.ts'
import { storedText, unescapeText } from './cells.ts'
import { relatedPath, workbookPath, xmlOf } from './package.ts'

export type Value = string | number | boolean

/** Workbooks from old Macs count their days from 1904. */
const DAYS_TO_1904 = 1462
const SECONDS_A_DAY = 86_400
/** The built-in formats that the standard leaves to East Asian locales. */
const [LOCAL_TIMES, LOCAL_DATES] = [/^3[23]$/, /^(?:2[7-9]|3[0-6]|5[0-8])$/]

export function valueReader(parts: Parts): (cell: Element) => Value {
  const path = workbookPath(parts)
  const [settings] = childrenOf(parseXml(xmlOf(parts, path)), 'workbookPr')
  const epoch = /^(?:1|true)$/.test(settings?.attribs.date1904 ?? '') ? DAYS_TO_1904 : 0
  const strings = sharedStrings(xmlOf(parts, relatedPath(parts, path, 'sharedStrings')))
  const readers = patternsOf(xmlOf(parts, relatedPath(parts, path, 'styles'))).map((pattern) =>
    numberReader(pattern, epoch),
  )
  return (cell) => {
    const { t: type = 'n', s: style = 0 } = cell.attribs
    if (type === 'inlineStr') return storedText(childrenOf(cell, 'is')[0])
    const stored = textOf(childrenOf(cell, 'v')[0])
    if (stored === '') return ''
    if (type === 's') return strings[Number(stored)] ?? ''
    if (type === 'b') return /^(?:1|true)$/.test(stored)
    if (type !== 'n' || !Number.isFinite(Number(stored))) return unescapeText(stored)
    if (/^\d{16,}$/.test(stored)) return stored
    return readers[Number(style)]?.(Number(stored)) ?? Number(stored)
  }
}

function sharedStrings(xml: string): string[] {
  const strings: string[] = []
  parseXml(xml, (element) => {
    if (localName(element) !== 'si') return
    strings.push(storedText(element))
    forget(element)
  })
  return strings
}

/** The number format of each cell style. */
function patternsOf(xml: string): string[] {
  const styles = parseXml(xml)
  const own = descendantsOf(childrenOf(styles, 'numFmts')[0], 'numFmt')
  const patterns = new Map(own.map(({ attribs }) => [attribs.numFmtId, attribs.formatCode]))
  return childrenOf(childrenOf(styles, 'cellXfs')[0], 'xf').map(
    ({ attribs: { numFmtId = '0' } }) => {
      const local = LOCAL_TIMES.test(numFmtId) ? 'h:mm' : LOCAL_DATES.test(numFmtId) && 'yyyy-mm-dd'
      return patterns.get(numFmtId) ?? (local || getFormatFromId(Number(numFmtId)))
    },
  )
}

/** Dates and times are written as in ISO 8601, with no time zone, as a spreadsheet has none. */
function numberReader(pattern: string, epoch: number): ((value: number) => Value) | undefined {
  if (!pattern || !isValidFormat(pattern)) return undefined
  if (!isDateFormat(pattern)) {
    if (!/0[^.;]*0/.test(pattern)) return undefined
    return (value) => {
      const shown = format(pattern, value)
      return Number.isInteger(value) && /^\(?0\d/.test(shown) ? shown : value
    }
  }
  const { year, month, day } = getFormatDateInfo(pattern)
  const isElapsed = /\[(?:h+|m+|s+)\]/i.test(pattern)
  return (value) => {
    const days = Math.round(value * SECONDS_A_DAY) / SECONDS_A_DAY
    if (isElapsed || (!(year || month || day) && days < 1)) return format('[hh]:mm:ss', days)
    return format(Number.isInteger(days) ? 'yyyy-mm-dd' : 'yyyy-mm-dd"T"hh:mm:ss', days + epoch)
  }
}
