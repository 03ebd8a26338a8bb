// Attention between title and article. A strip shows the whole article, however long, and the grid
// beside it enlarges the tokens around the one in focus.

import { useMemo, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react'
import type { TitleAttention } from '../../engine/api.ts'
import type { Result } from '../analysis/store.ts'
import { revealPointed, setFocus, useFocus } from '../desk/focus.ts'
import { Cells, Legend } from '../figures/Cells.tsx'
import { Figure } from '../figures/Figure.tsx'
import { Key } from '../figures/Key.tsx'
import { ColumnLabel, Label } from '../figures/Label.tsx'
import { roomFor } from '../figures/text.ts'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'
import { overviewOf } from './overview.ts'

const MOST_ROWS = 24
const ROW_HEIGHT = 15
const OVERVIEW_WIDTH = 20
const GRID_LEFT = 108
/** A long title makes the grid wider. */
const GRID_WIDTH = 190
const LONGEST_TITLE_WORD = 90
const BAR_WIDTH = 26
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-MOST_ROWS, 0],
  PageDown: [MOST_ROWS, 0],
}

export function Heatmap({
  result,
  attention,
}: {
  result: Result
  attention: TitleAttention
}): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const { tokens } = result
  const { titleLength: columns, contextToTitle, titleToContext } = attention
  const whole = useMemo(() => overviewOf(attention), [attention])
  const row = clamp(useFocus((focus) => focus.row) ?? whole.row, tokens.length - 1)
  const column = clamp(useFocus((focus) => focus.column) ?? whole.column, columns - 1)

  const rows = Math.min(MOST_ROWS, tokens.length)
  const first = useWindow(row, rows, tokens.length, columns)
  const enlarged = useMemo(
    () => contextToTitle.subarray(first * columns, (first + rows) * columns),
    [contextToTitle, first, rows, columns],
  )
  const titleWords = tokens.slice(0, columns).map(({ text }) => text)
  const top = 10 + roomFor(titleWords, 12, LONGEST_TITLE_WORD)
  const cellWidth = Math.max(11.5, GRID_WIDTH / columns)
  const gridRight = GRID_LEFT + columns * cellWidth
  const [width, gridHeight] = [gridRight + 6 + BAR_WIDTH, rows * ROW_HEIGHT]
  const height = top + gridHeight + 48
  const yOf = (token: number): number => top + (token - first) * ROW_HEIGHT
  const overviewY = (token: number): number => top + (token / tokens.length) * gridHeight

  const [word, titleWord] = [tokens[row]!.text, tokens[column]!.text]
  const readings = [
    [t.heatmap.toTitle(word, titleWord), format.weight(contextToTitle[row * columns + column]!)],
    [t.heatmap.fromTitle(word), format.weight(titleToContext[row]!)],
  ]

  function point(toRow: number, toColumn: number): void {
    setFocus({
      row: clamp(toRow, tokens.length - 1),
      column: clamp(toColumn, columns - 1),
      pointedFromMap: true,
    })
  }

  function onPointer({ clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>): void {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()!.inverse(),
    )
    const inRows = y >= top && y < top + gridHeight
    const inColumns = x >= GRID_LEFT && x < gridRight
    if (!inRows && !inColumns) return
    point(
      inRows ? first + Math.floor((y - top) / ROW_HEIGHT) : row,
      inColumns ? Math.floor((x - GRID_LEFT) / cellWidth) : column,
    )
  }

  function go(toRow: number, toColumn: number): void {
    point(toRow, toColumn)
    revealPointed()
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = MOVES[event.key]
    if (!move) return
    event.preventDefault()
    go(row + move[0], column + move[1])
    // A long title makes the figure scroll sideways.
    const figure = event.currentTarget.closest('figure')!
    figure.scrollLeft =
      ((figure.scrollWidth - figure.clientWidth) * (column + move[1])) / (columns - 1)
  }

  const leave = (): void => setFocus({ pointedFromMap: false })
  const slider = (
    <input
      type="range"
      className="heatmap-slider"
      style={{
        top: `${(100 * top) / height}%`,
        width: `${(100 * (OVERVIEW_WIDTH + 2)) / width}%`,
        height: `${(100 * gridHeight) / height}%`,
      }}
      aria-label={t.heatmap.slider}
      aria-valuetext={readings.map((reading) => reading.join(': ')).join('; ')}
      max={tokens.length - 1}
      value={row}
      onChange={({ target }) => go(target.valueAsNumber, column)}
      onKeyDown={onKeyDown}
      onFocus={() => point(row, column)}
      onBlur={leave}
    />
  )

  return (
    <div className="heatmap">
      <Figure
        file="attention"
        label={t.heatmap.label}
        width={width}
        height={height}
        about={[t.heatmap.intro]}
        overlay={slider}
        caption={t.heatmap.position(
          format.count(first + 1),
          format.count(first + rows),
          format.count(tokens.length),
        )}
        onPointerMove={onPointer}
        onPointerDown={onPointer}
        onPointerUp={revealPointed}
        onPointerLeave={leave}
      >
        {titleWords.map((text, i) => (
          <ColumnLabel
            key={i}
            text={text}
            room={LONGEST_TITLE_WORD}
            className={i === column ? 'pointed' : undefined}
            x={GRID_LEFT + (i + 0.5) * cellWidth}
            y={top - 4}
          />
        ))}
        <path className="line" d={`M1.5 ${top}v${gridHeight}`} />
        <path
          className="bar"
          d={whole.profile}
          transform={`translate(2 ${top}) scale(${OVERVIEW_WIDTH - 2} ${gridHeight})`}
        />
        <rect
          className="outline"
          x={1}
          y={overviewY(first)}
          width={OVERVIEW_WIDTH}
          height={Math.max(3, overviewY(rows) - top)}
        />
        <Cells
          weights={enlarged}
          columns={columns}
          peak={whole.peak}
          gap={1}
          x={GRID_LEFT}
          y={top}
          width={gridRight - GRID_LEFT}
          height={gridHeight}
        />
        {tokens.slice(first, first + rows).map(({ text }, i) => (
          <g key={i} transform={`translate(0 ${yOf(first + i)})`}>
            <Label
              text={text}
              room={GRID_LEFT - OVERVIEW_WIDTH - 10}
              className={first + i === row ? 'end pointed' : 'end'}
              x={GRID_LEFT - 5}
              y={ROW_HEIGHT / 2}
            />
            <rect
              className="bar"
              x={gridRight + 5}
              y={3}
              width={(BAR_WIDTH * titleToContext[first + i]!) / whole.pickedPeak}
              height={ROW_HEIGHT - 7}
            />
          </g>
        ))}
        <path className="line" d={`M${gridRight + 4.5} ${top}v${gridHeight}`} />
        {['outline halo', 'outline'].map((look) => (
          <rect
            key={look}
            className={`pointer ${look}`}
            x={GRID_LEFT + column * cellWidth - 0.5}
            y={yOf(row) - 0.5}
            width={cellWidth}
            height={ROW_HEIGHT}
          />
        ))}
        <text className="muted" y={top + gridHeight + 12}>
          {t.heatmap.overview}
        </text>
        <Key entries={[['bar', t.attention.directions.fromTitle.name]]} y={top + gridHeight + 41} />
        <Legend
          name={t.attention.directions.toTitle.name}
          peak={whole.peak}
          x={GRID_LEFT}
          y={top + gridHeight + 9}
          width={GRID_WIDTH - 1}
        />
      </Figure>
      <dl className="readings">
        {readings.map(([name, value], i) => (
          <div key={i}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}

/** The first of `size` rows that hold `row`. It stays put until `row` leaves them. */
function useWindow(row: number, size: number, total: number, opening: number): number {
  const [first, setFirst] = useState(opening)
  const holds = row >= first && row < first + size
  const isNext = row === first - 1 || row === first + size
  const moved = isNext ? first + Math.sign(row - first) : row - Math.floor(size / 2)
  const next = clamp(holds ? first : moved, total - size)
  if (next !== first) setFirst(next)
  return next
}

function clamp(value: number, most: number): number {
  return Math.max(0, Math.min(value, most))
}
