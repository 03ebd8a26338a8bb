// The rows of a CSV file. Lines are parsed one by one, so that a file of any length streams and a
// stray quote spoils only its own row.

import Papa from 'papaparse'
import { MOST_ROW_CHARACTERS } from '../source.ts'
import type { GridRow } from './grid.ts'

export interface Dialect {
  separator: string
  /** How many cells the header has. */
  width: number
}

interface Parsed {
  text: string
  cells: string[]
  /** `open` text ends inside a quoted cell. */
  quotes: 'closed' | 'open' | 'stray'
}

const STRAY_QUOTE = 'A quotation mark is not closed, or is not doubled inside a quoted cell.'

export async function* parseRows(
  lines: AsyncIterable<string>,
  dialect: Dialect,
): AsyncGenerator<GridRow> {
  const { separator, width } = dialect
  let number = 0
  let held: string[] = [] // the lines of a row whose quoted cell is still open
  let heldLength = 0

  function rowOf({ text, cells, quotes }: Parsed): GridRow {
    number++
    if (quotes === 'closed') return { number, cells }
    const typed = text.split(separator)
    // Scripts write tab-separated text without quoting it, and a headline may open with a quote.
    const isUnquoted = separator === '\t' && (quotes === 'stray' || typed.length === width)
    return { number, cells: typed, ...(!isUnquoted && { problem: STRAY_QUOTE }) }
  }
  /** The quote never closed, so the lines after it were rows of their own. */
  function* release(): Generator<GridRow> {
    for (const line of held.splice(0)) yield rowOf(parseLine(line, separator))
  }

  for await (const line of lines) {
    if (held.length > 0) {
      heldLength += line.length + 1
      const quotes = line.includes('"') ? parseLine(`"${line}`, separator).quotes : 'open'
      if (quotes !== 'stray' && heldLength <= MOST_ROW_CHARACTERS) {
        held.push(line)
        if (quotes === 'open') continue
        const joined = parseLine(held.join('\n'), separator)
        if (areRows(held, joined, dialect)) yield* release()
        else yield rowOf(joined)
        held = []
        continue
      }
      yield* release()
    }
    const parsed = parseLine(line, separator)
    if (parsed.quotes === 'open') [held, heldLength] = [[line], line.length]
    else yield rowOf(parsed)
  }
  yield* release()
}

export function parseLine(text: string, separator: string): Parsed {
  const csv = `${tightenQuotes(text, separator)}\n`
  const { data, errors } = Papa.parse<string[]>(csv, { delimiter: separator, newline: '\n' })
  const cells = data[0] ?? []
  if (errors.length === 0) return { text, cells, quotes: 'closed' }
  return { text, cells, quotes: errors[0]!.code === 'MissingQuotes' ? 'open' : 'stray' }
}

/**
 * A later row's `13"` closes a quote that was left open. The lines between then each have a whole
 * row's cells, which the paragraphs of one cell do not.
 */
function areRows(lines: string[], joined: Parsed, { separator, width }: Dialect): boolean {
  // Prose has a space after its commas, and some between digits.
  const edge = new RegExp(separator === '\t' ? '\t' : `[${separator}](?! |\\d{3}\\b)`)
  const rows = lines.filter((line) => line.trim()).map((line) => line.split(edge))
  if (width < 2 || rows.some((cells) => cells.length !== width)) return false
  if (joined.cells.length !== width) return true
  const isNumbered = rows.map(([first]) => /^\d+$/.test(first!))
  if (isNumbered[0]) return isNumbered.every(Boolean)
  return separator === '\t' || width > 2 || rows.length > 2
}

/** People type `a, "b, c"`, but a parser honours a quote only at the very start of a cell. */
function tightenQuotes(text: string, separator: string): string {
  if (separator === '\t' || !text.includes(`${separator} `)) return text
  const edge = `[${separator}]`
  const quotedCell = `(?<=^|${edge}) *("[^"]*(?:""[^"]*)*(?:"(?= *(?:${edge}|$))|$))`
  return text.replace(new RegExp(quotedCell, 'g'), '$1')
}
