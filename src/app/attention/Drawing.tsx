// The map itself: a row for each part of the story, a column for each part of the headline, and a
// bar for the attention that runs the other way.

import { memo, type ReactNode } from 'react'
import { Cells, Legend } from '../figures/Cells.tsx'
import { ColumnLabel, Label } from '../figures/Label.tsx'
import { excerpt, widthOf } from '../figures/text.ts'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'
import type { Cell, Grid } from './grid.ts'
import type { Labels } from './labels.ts'
import { LONGEST_TITLE_WORD, type Layout } from './layout.ts'

/** A cell is worth a label from the first weight, and is dark from the second. */
const [NOTABLE, DARK] = [0.4, 0.55]
/** In a narrower cell only the shortest words would show, which are not the telling ones. */
const NARROWEST_NOTED = 34

interface Props {
  grid: Grid
  labels: Labels
  layout: Layout
}

export const Drawing = memo(function Drawing({ grid, labels, layout }: Props): ReactNode {
  const t = useReasons().attention
  const format = useFormat()
  const { level, rows, columns } = grid
  const { width, left, top, cellWidth, cellHeight, labelHeight, rowHeight, bars, slanted } = layout
  const longestBar = Math.max(...rows.map(({ share }) => share)) || 1
  const bottom = top + rows.length * rowHeight
  const numberWidth = Math.max(...labels.rows.map(({ number = '' }) => widthOf(number))) + 8

  function noteOn({ weight, word }: Cell): string {
    if (level === 'passages' || weight < NOTABLE || cellWidth < NARROWEST_NOTED) return ''
    const note = level === 'sentences' ? labels.spell(word) : format.percent(weight)
    return widthOf(note) <= 1.4 * (cellWidth - 6) ? note : ''
  }

  return (
    <>
      <text className="muted" x={left} y={7}>
        {t.directions.toTitle.name}
      </text>
      <text className="muted end" x={width} y={7}>
        {t.directions.fromTitle.name}
      </text>
      {labels.columns.map((text, i) => {
        const x = left + (i + 0.5) * cellWidth
        return slanted ? (
          <ColumnLabel
            key={i}
            text={text}
            room={LONGEST_TITLE_WORD}
            className="strong"
            x={x}
            y={top - 4}
          />
        ) : (
          <Label
            key={i}
            text={text}
            room={cellWidth - 4}
            className="strong middle"
            x={x}
            y={top - 11}
          />
        )
      })}
      {rows.map(({ from, cells, lines, share }, row) => {
        const { number, text } = labels.rows[row]!
        const labelY = labelHeight ? -9 : cellHeight / 2
        return (
          <g key={from} transform={`translate(0 ${top + row * rowHeight + labelHeight})`}>
            {number ? (
              <>
                <text className="muted" x={2} y={labelY}>
                  {number}
                </text>
                <text x={numberWidth} y={labelY}>
                  {excerpt(text, (left || width) - numberWidth - 8)}
                </text>
              </>
            ) : (
              <Label text={text} room={left - 8} className="end" x={left - 8} y={labelY} />
            )}
            <Cells
              weights={lines}
              columns={columns.length}
              peak={1}
              x={left}
              y={0}
              width={columns.length * cellWidth}
              height={cellHeight - 1.5}
            />
            <path
              className="gaps"
              d={columns.map((_, i) => `M${left + i * cellWidth} 0v${cellHeight}`).join('')}
            />
            {cells.map(
              (cell, i) =>
                noteOn(cell) && (
                  <Label
                    key={i}
                    text={noteOn(cell)}
                    room={cellWidth - 6}
                    className={cell.weight > DARK ? 'middle inverse' : 'middle'}
                    x={left + (i + 0.5) * cellWidth}
                    y={cellHeight / 2 - 0.5}
                  />
                ),
            )}
            <rect
              className="picked"
              x={bars.x}
              y={cellHeight / 2 - 6}
              width={(bars.width * share) / longestBar}
              height={11}
            />
            <text className="muted end" x={width - 2} y={cellHeight / 2}>
              {format.percent(share)}
            </text>
          </g>
        )
      })}
      <Legend
        name={t.directions.toTitle.key}
        peak={1}
        x={labelHeight || left < 100 ? 0 : left}
        y={bottom + 12}
        width={210}
      />
    </>
  )
})
