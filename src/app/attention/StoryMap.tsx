// The map with its pointer. A button over each row takes the mouse, touch and the keys.

import {
  useLayoutEffect,
  useMemo,
  useRef,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react'
import { Figure } from '../figures/Figure.tsx'
import { useReasons } from '../i18n/reasons.ts'
import { Drawing } from './Drawing.tsx'
import type { Grid } from './grid.ts'
import type { Labels } from './labels.ts'
import { layOut } from './layout.ts'

/** The map is read from further away than other figures. */
const MAGNIFICATION = { narrow: 1.08, wide: 1.25 }
const WIDE = 900

interface Props {
  grid: Grid
  labels: Labels
  room: number
  caption: string
  row: number
  column: number
  onPoint: (row: number, column?: number) => void
  onZoom: (step: 1 | -1, row: number) => void
}

export function StoryMap(props: Props): ReactNode {
  const { grid, labels, room, caption, row, column, onPoint, onZoom } = props
  const t = useReasons().attention
  const current = useRef<HTMLButtonElement>(null)
  const cell = useRef<SVGRectElement>(null)
  const layout = useMemo(() => {
    const scale = MAGNIFICATION[room < WIDE ? 'narrow' : 'wide']
    return layOut(room / scale, grid.level, labels)
  }, [grid, labels, room])
  const { width, height, left, top, cellWidth, cellHeight, labelHeight, rowHeight } = layout
  const [lastRow, lastColumn] = [grid.rows.length - 1, grid.columns.length - 1]

  // The keyboard's focus stays with the pointed row, through moves and zooms.
  const byKeyboard = useRef(false)
  useLayoutEffect(() => {
    if (!byKeyboard.current) return
    byKeyboard.current = false
    current.current?.focus({ preventScroll: true })
    cell.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  })

  function onPointer({ clientX, currentTarget }: PointerEvent, to: number): void {
    const box = currentTarget.getBoundingClientRect()
    const under = Math.floor((((clientX - box.left) / box.width) * width - left) / cellWidth)
    onPoint(to, under >= 0 && under <= lastColumn ? under : undefined)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const act = {
      ArrowUp: () => onPoint(Math.max(row - 1, 0), column),
      ArrowDown: () => onPoint(Math.min(row + 1, lastRow), column),
      ArrowLeft: () => onPoint(row, Math.max(column - 1, 0)),
      ArrowRight: () => onPoint(row, Math.min(column + 1, lastColumn)),
      Home: () => onPoint(0, column),
      End: () => onPoint(lastRow, column),
      Enter: () => onZoom(1, row),
      ' ': () => onZoom(1, row),
      Escape: () => onZoom(-1, row),
    }[event.key]
    if (!act) return
    event.preventDefault()
    byKeyboard.current = true
    act()
  }

  const percent = (length: number): string => `${(100 * length) / height}%`
  const buttons = (
    <ol
      className="map-rows"
      aria-label={t.levels[grid.level]}
      data-level={grid.level}
      style={{ top: percent(top), height: percent(grid.rows.length * rowHeight) }}
    >
      {labels.rows.map(({ number, text }, i) => (
        <li key={`${grid.level} ${grid.rows[i]!.from}`}>
          <button
            ref={i === row ? current : undefined}
            aria-label={number ? `${number}. ${text}` : text}
            aria-describedby={i === row ? 'map-readings' : undefined}
            tabIndex={i === row ? 0 : -1}
            onPointerMove={(event) => onPointer(event, i)}
            onPointerDown={(event) => onPointer(event, i)}
            onClick={() => (grid.level === 'tokens' ? onPoint(i, column) : onZoom(1, i))}
            onKeyDown={onKeyDown}
          />
        </li>
      ))}
    </ol>
  )

  const y = top + row * rowHeight
  return (
    <Figure
      file={`attention-${grid.level}`}
      label={t.label}
      width={width}
      height={height}
      caption={caption}
      about={[
        `“${labels.title}”`,
        ...Object.values(t.directions).map(({ name, text }) => `${name}: ${text}`),
      ]}
      overlay={buttons}
    >
      <rect className="pointer current-row" y={y - 0.5} width={width} height={rowHeight} />
      <Drawing grid={grid} labels={labels} layout={layout} />
      <rect
        ref={cell}
        className="pointer outline"
        x={left + column * cellWidth - 0.5}
        y={y + labelHeight - 0.5}
        width={cellWidth}
        height={cellHeight}
      />
    </Figure>
  )
}
