// CSV and TSV, split by commas, semicolons, tabs or bars. Lines are parsed one by one, so that a file
// of any length streams and a stray quote spoils only its own row.

import Papa from 'papaparse'
import { headerScore } from '../column-names.ts'
import { peek } from '../peek.ts'
import type { BadRow, Row } from '../row.ts'
import { MOST_ROW_CHARACTERS, readLines, type SourceFile } from '../source.ts'
import { HEADER_SEARCH_ROWS, readGrid, type GridRow } from './grid.ts'

const DELIMITERS = [',', ';', '\t', '|']
const STRAY_QUOTE = 'A quotation mark is not closed, or is not doubled inside a quoted cell.'

interface Parsed {
  text: string
  cells: string[]
  /** `open` text ends inside a quoted cell. */
  quotes: 'closed' | 'open' | 'stray'
}

export async function* read(file: SourceFile): AsyncGenerator<Row> {
  const [first, lines] = await peek(readLines(file), HEADER_SEARCH_ROWS)
  yield* readGrid(parseRows(lines, findDelimiter(first)))
}

/** Articles are full of commas, so only the header can tell. */
function findDelimiter(lines: string[]): string {
  const scores = DELIMITERS.map((delimiter) =>
    Math.max(0, ...lines.map((line) => headerScore(parse(line, delimiter).cells))),
  )
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!
}

async function* parseRows(
  lines: AsyncIterable<string>,
  delimiter: string,
): AsyncGenerator<GridRow | BadRow> {
  let number = 0
  let held: string[] = [] // the lines of a row whose quoted cell is still open
  let heldLength = 0

  function rowOf({ text, cells, quotes }: Parsed): GridRow | BadRow {
    number++
    if (quotes === 'closed') return { number, cells }
    // Scripts write tab-separated text without quoting it, and a headline may open with a quote.
    if (quotes === 'stray' && delimiter === '\t') return { number, cells: text.split('\t') }
    return { number, problem: STRAY_QUOTE }
  }
  /** The quote never closed, so the lines after it were rows of their own. */
  function* release(): Generator<GridRow | BadRow> {
    for (const line of held.splice(0)) yield rowOf(parse(line, delimiter))
  }

  for await (const line of lines) {
    if (held.length > 0) {
      heldLength += line.length + 1
      const quotes = line.includes('"') ? parse(`"${line}`, delimiter).quotes : 'open'
      if (quotes !== 'stray' && heldLength <= MOST_ROW_CHARACTERS) {
        held.push(line)
        if (quotes === 'closed') yield rowOf(parse(held.splice(0).join('\n'), delimiter))
        continue
      }
      yield* release()
    }
    const parsed = parse(line, delimiter)
    if (parsed.quotes === 'open') [held, heldLength] = [[line], line.length]
    else yield rowOf(parsed)
  }
  yield* release()
}

function parse(text: string, delimiter: string): Parsed {
  const csv = `${tightenQuotes(text, delimiter)}\n`
  const { data, errors } = Papa.parse<string[]>(csv, { delimiter, newline: '\n' })
  const cells = data[0] ?? []
  if (errors.length === 0) return { text, cells, quotes: 'closed' }
  return { text, cells, quotes: errors[0]!.code === 'MissingQuotes' ? 'open' : 'stray' }
}

/** People type `a, "b, c"`, but a parser honours a quote only at the very start of a cell. */
function tightenQuotes(text: string, delimiter: string): string {
  if (delimiter === '\t' || !text.includes(`${delimiter} `)) return text
  const edge = `[${delimiter}]`
  const quotedCell = `(?<=^|${edge}) *("[^"]*(?:""[^"]*)*(?:"(?= *(?:${edge}|$))|$))`
  return text.replace(new RegExp(quotedCell, 'g'), '$1')
}
