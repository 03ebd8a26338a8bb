// What the heatmap needs to know about the whole article, worked out once for each analysis.

import type { TitleAttention } from '../../engine/api.ts'
import { columnOf, mostPickedRow, peakOf } from '../analysis/weights.ts'
import { poolRows } from '../figures/pooling.ts'

const ROWS = 128

export interface Overview {
  /** Context-to-title attention in a few rows, and its largest weight. */
  cells: Float32Array
  peak: number
  /** Title-to-context attention as an SVG path of bars in a unit square, and its largest weight. */
  profile: string
  pickedPeak: number
  /** The cell to open on. */
  row: number
  column: number
}

export function overviewOf(attention: TitleAttention): Overview {
  const { titleLength, contextToTitle, titleToContext } = attention
  const cells = poolRows(contextToTitle, titleLength, ROWS)
  const picked = poolRows(titleToContext, 1, ROWS)
  const pickedPeak = peakOf(picked)
  const bars = Array.from(
    picked,
    (weight, i) => `H${(weight / pickedPeak).toFixed(3)}V${((i + 1) / picked.length).toFixed(4)}`,
  )
  return {
    cells,
    peak: peakOf(cells),
    profile: `M0 0${bars.join('')}H0z`,
    pickedPeak,
    row: mostPickedRow(attention),
    column: columnOf(attention),
  }
}
