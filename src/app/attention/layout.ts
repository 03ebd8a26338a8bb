// Where the parts of the map go, for the width at hand. Lengths are in a figure's units.

import { roomFor } from '../figures/text.ts'
import type { Labels } from './labels.ts'
import type { Level } from './outline.ts'

export interface Layout {
  width: number
  height: number
  /** Where the cells start, and the size of each. */
  left: number
  top: number
  cellWidth: number
  cellHeight: number
  /** Above a row's cells: the line for its label, where there is no room beside them. */
  labelHeight: number
  rowHeight: number
  bars: { x: number; width: number }
  /** Whether the headline's words are too long to stand level over their columns. */
  slanted: boolean
}

export const LONGEST_TITLE_WORD = 130
const NARROW = 620
const CELL = { least: 15, most: 96 }
const HEADINGS = 24
const KEY = 42

export function layOut(room: number, level: Level, labels: Labels): Layout {
  const titleWords = labels.columns
  // Sentences take what room is left, and words only what they need.
  const words =
    level === 'words' || level === 'tokens' ? labels.rows.map(({ text }) => text) : undefined
  const isNarrow = room < NARROW
  const stacked = isNarrow && !words
  const barsWidth = isNarrow ? 68 : 150
  const least = stacked ? 0 : words ? roomFor(words, 40, isNarrow ? 84 : 200) + 8 : 0.4 * room
  const even = (room - least - barsWidth) / titleWords.length
  const cellWidth = Math.max(CELL.least, Math.min(even, CELL.most))
  const cellsWidth = cellWidth * titleWords.length
  const left = stacked ? 0 : Math.max(least, room - barsWidth - cellsWidth)
  const longest = roomFor(titleWords, 0, LONGEST_TITLE_WORD)
  const slanted = longest > 1.3 * (cellWidth - 4)
  const top = HEADINGS + (slanted ? 6 + longest : 20)
  const labelHeight = stacked ? 22 : 0
  const cellHeight = level === 'passages' ? 26 : isNarrow && words ? 24 : 21
  const rowHeight = labelHeight + cellHeight
  const width = Math.max(room, left + cellsWidth + barsWidth)
  return {
    width,
    height: top + labels.rows.length * rowHeight + KEY,
    left,
    top,
    cellWidth,
    cellHeight,
    labelHeight,
    rowHeight,
    bars: { x: width - barsWidth + 8, width: barsWidth - 42 },
    slanted,
  }
}
