// CSV that a spreadsheet opens as written: in UTF-8, and with no text taken for a formula.

import Papa from 'papaparse'

/** Without it, Excel reads the file in a legacy code page. */
export const BYTE_ORDER_MARK = '\uFEFF'

/** A plain negative number is harmless, and stays a number. */
const FORMULA = /^(?!-\d+(?:[.,]\d+)?$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/

export function csvLine(cells: readonly unknown[], delimiter = ','): string {
  // Where Excel splits on another separator, the rest of an unquoted cell would open a new one.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[,;\t]/.test(cell)
  return `${Papa.unparse([cells.map(plainCell)], { delimiter, escapeFormulae: FORMULA, quotes })}\r\n`
}

export function plainCell(cell: unknown): unknown {
  return typeof cell === 'object' && cell !== null ? JSON.stringify(cell) : cell
}
