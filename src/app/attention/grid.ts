// Pools the model's attention, which is between tokens, to the rows and columns of one level.

import type { TitleAttention } from '../../engine/api.ts'
import type { Range } from '../../text/phrases.ts'
import { columnsOf, contentWordsIn, inRuns, rowsOf, type Level, type Outline } from './outline.ts'

export interface Cell {
  /** Context-to-title attention, from 0 to 1. */
  weight: number
  /** The story's word or token that gives the weight. */
  word: Range
}

export interface Row extends Range {
  cells: Cell[]
  /** What is painted: [lines, columns], row-major. A passage has a line for each sentence. */
  lines: Float32Array
  /** Title-to-context attention, summed over the row's tokens. */
  share: number
  /** The token that has most of `share`. */
  best: number
}

export interface Grid {
  level: Level
  columns: Range[]
  rows: Row[]
}

/** Thinner lines cannot be seen, so past this many, neighbouring sentences share one. */
const MOST_LINES = 24

export function gridOf(
  attention: TitleAttention,
  outline: Outline,
  level: Level,
  scope: Range,
): Grid {
  const { contextToTitle, titleToContext, titleLength } = attention
  const columns = columnsOf(outline, level)

  /** Summed over a column's tokens, and averaged over the word's own. */
  function ofWord(word: Range): Cell[] {
    return columns.map(({ from, to }) => {
      let weight = 0
      for (let i = word.from; i < word.to; i++)
        for (let j = from; j < to; j++) weight += contextToTitle[i * titleLength + j]!
      return { weight: weight / (word.to - word.from), word }
    })
  }

  const ofSentence = (sentence: Range): Cell[] =>
    strongest(contentWordsIn(outline, sentence).map(ofWord))

  function linesOf(row: Range): Cell[][] {
    if (level !== 'passages') return [level === 'sentences' ? ofSentence(row) : ofWord(row)]
    const sentences = rowsOf(outline, 'sentences', row).map(ofSentence)
    return inRuns(sentences, Math.ceil(sentences.length / MOST_LINES)).map(strongest)
  }

  const rows = rowsOf(outline, level, scope).map((row) => {
    let [share, best] = [0, row.from]
    for (let i = row.from; i < row.to; i++) {
      share += titleToContext[i]!
      if (titleToContext[i]! > titleToContext[best]!) best = i
    }
    const lines = linesOf(row)
    const weights = Float32Array.from(lines.flat(), ({ weight }) => weight)
    return { ...row, cells: strongest(lines), lines: weights, share, best }
  })
  return { level, columns, rows }
}

/** Each column's strongest cell. A mean would bury one telling word under twenty others. */
function strongest(rows: Cell[][]): Cell[] {
  return rows.reduce((best, row) =>
    best.map((cell, column) => (row[column]!.weight > cell.weight ? row[column]! : cell)),
  )
}
