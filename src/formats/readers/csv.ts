// CSV and TSV, split by commas, semicolons, tabs or bars.

import { headerScore, missingChoice, type ColumnChoice } from '../column-names.ts'
import { FormatError } from '../errors.ts'
import { peek } from '../peek.ts'
import { isSentence, wordCount } from '../prose.ts'
import type { Row } from '../row.ts'
import { ADVICE, readLines, type SourceFile } from '../source.ts'
import { parseLine, parseRows, type Dialect } from './csv-rows.ts'
import { findHeader, HEADER_SEARCH_ROWS, rowOfCells } from './grid.ts'

const SEPARATORS = [',', ';', '\t', '|']
const MOST_HEADER_WORDS = 6

export async function* read(file: SourceFile, choice?: ColumnChoice): AsyncGenerator<Row> {
  const [opening, lines] = await peek(readLines(file, ADVICE.table), HEADER_SEARCH_ROWS)
  const dialect = findDialect(opening, choice)
  const [first, rows] = await peek(parseRows(lines, dialect), HEADER_SEARCH_ROWS)
  const header = findHeader(first, choice)
  if (!header) return
  const problem = missingChoice(header.table.names, choice) ?? header.unclear?.problem
  if (problem) throw new FormatError('unclear-columns', problem, header.unclear)
  header.table.separator = dialect.separator
  for await (const cells of rows) {
    const row = rowOfCells(cells, header, choice)
    if (row) yield row
  }
}

/** Whether text with no file name is a table. Prose may list ", headline, description," too. */
export function opensAsTable(opening: string): boolean {
  const lines = opening.split(/[\r\n]+/, HEADER_SEARCH_ROWS).filter((line) => line.trim())
  const { separator, width, line } = findDialect(lines)
  const [header, next] = lines.slice(line, line + 2).map((text) => parseLine(text, separator))
  if (!header || headerScore(header.cells) < 2) return false
  const isLabel = (cell: string): boolean =>
    wordCount(cell) <= (isSentence(cell) ? 1 : MOST_HEADER_WORDS)
  // A sentence puts a space after its commas, so its next line must prove to be a row.
  const isSpaced = header.text.includes(`${separator} `)
  const nextFits = next?.quotes === 'open' || next?.cells.length === width
  return header.cells.every(isLabel) && (!isSpaced || nextFits)
}

/** Articles are full of commas, so only the header can tell. */
function findDialect(lines: string[], choice?: ColumnChoice): Dialect & { line: number } {
  const readings = lines.flatMap((text, line) =>
    SEPARATORS.map((separator) => {
      const { cells } = parseLine(text, separator)
      return { separator, line, width: cells.length, score: headerScore(cells, choice) }
    }),
  )
  const [named] = readings
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.line - b.line || b.width - a.width)
  // With no known name, the header is taken to be the first line with labels that are close together.
  const [unnamed] = readings
    .filter(({ separator, line, width }) => width > 1 && !lines[line]!.includes(`${separator} `))
    .sort((a, b) => a.line - b.line || b.width - a.width)
  return named ?? unnamed ?? { separator: ',', width: 1, line: 0 }
}
