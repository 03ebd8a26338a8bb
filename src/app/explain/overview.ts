// What the heatmap needs to know about the whole article, worked out once for each analysis.

import type { TitleAttention } from '../../engine/api.ts'
import { columnOf, mostPickedRow, peakOf } from '../analysis/weights.ts'
import { poolPeaks } from '../figures/pooling.ts'

const ROWS = 128

export interface Overview {
  /** The largest context-to-title weight. */
  peak: number
  /** Title-to-context attention as an SVG path of bars in a unit square, and its largest weight. */
  profile: string
  pickedPeak: number
  /** The cell to open on. */
  row: number
  column: number
}

export function overviewOf(attention: TitleAttention): Overview {
  const { contextToTitle, titleToContext } = attention
  const picked = poolPeaks(titleToContext, ROWS)
  const pickedPeak = peakOf(picked)
  const bars = Array.from(
    picked,
    (weight, i) => `H${(weight / pickedPeak).toFixed(3)}V${((i + 1) / picked.length).toFixed(4)}`,
  )
  return {
    peak: peakOf(contextToTitle),
    profile: `M0 0${bars.join('')}H0z`,
    pickedPeak,
    row: mostPickedRow(attention),
    column: columnOf(attention),
  }
}
