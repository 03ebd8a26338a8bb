// Where the cells of a sheet are, and how text is stored in them. Rows count from 1, columns from 0.

import { escapeUTF8 } from 'entities/escape'
import { childrenOf, forget, localName, parseXml, textOf, type Element } from '../xml.ts'

export interface Cell {
  column: number
  element: Element
}

export interface Place {
  row: number
  column: number
}

export const [MOST_ROWS, MOST_COLUMNS, MOST_CELL_CHARACTERS] = [1_048_576, 16_384, 32_767]

/** XML cannot hold these, so Excel writes them as `_x000B_`. Text that looks so is escaped too. */
const UNWRITABLE = /[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]|_(?=x[\dA-Fa-f]{4}_)/gu

/** Returns the sheet without its rows. Writers may leave out the number of a row or a cell. */
export function walkRows(
  xml: string,
  onRow: (number: number, cells: Cell[], row: Element) => void,
): Element | undefined {
  let number = 0
  return parseXml(xml, (row) => {
    if (localName(row) !== 'row' || localName(row.parent as Element) !== 'sheetData') return
    number = Number(row.attribs.r ?? number + 1)
    let column = -1
    const cells = childrenOf(row, 'c').map((element) => {
      column = element.attribs.r ? placeOf(element.attribs.r).column : column + 1
      return { column, element }
    })
    onRow(number, cells, row)
    forget(row)
  })
}

/** A cell may be there only to carry a format. */
export function isFilled({ element }: Cell): boolean {
  return textOf(element) !== '' || childrenOf(element, 'f').length > 0
}

export function placeOf(reference: string): Place {
  const [, letters = '', digits] = /([A-Z]*)\$?(\d*)$/.exec(reference.slice(-12).toUpperCase())!
  const column = Array.from(letters).reduce((n, letter) => n * 26 + parseInt(letter, 36) - 9, 0)
  return { row: Number(digits), column: column - 1 }
}

/** The first and the last cell of a range such as `A1:C9`. */
export function cornersOf(range = ''): [Place, Place] {
  const [first = '', last = first] = range.split(':')
  return [placeOf(first), placeOf(last)]
}

export function lettersOf(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26))
  return column < 26 ? letter : lettersOf(Math.floor(column / 26) - 1) + letter
}

/** The text of a shared or inline string, without the phonetic guides of Chinese and Japanese. */
export function storedText(string: Element | undefined): string {
  const runs = [string, ...childrenOf(string, 'r')].flatMap((run) => childrenOf(run, 't'))
  return unescapeText(runs.map(textOf).join(''))
}

export function unescapeText(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n')
}

/** An inline string is text whatever it opens with, so it needs no apostrophe to stay so. */
export function textCell(
  { row, column }: Place,
  text: string,
  prefix = '',
  style?: string,
): string {
  const stored = escapeUTF8(
    text.replace(UNWRITABLE, (character) => {
      return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`
    }),
  )
  const attributes = `r="${lettersOf(column)}${row}"${style ? ` s="${Number(style)}"` : ''} t="inlineStr"`
  const string = `<${prefix}is><${prefix}t xml:space="preserve">${stored}</${prefix}t></${prefix}is>`
  return `<${prefix}c ${attributes}>${string}</${prefix}c>`
}
