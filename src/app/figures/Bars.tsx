// A ranked bar chart of words, each bar in one or more parts.

import type { ReactNode } from 'react'
import { hoversOver } from '../desk/focus.ts'
import { clip, Figure } from './Figure.tsx'

const WIDTH = 330
const ROW_HEIGHT = 19
const BARS = { x: 96, width: 186 }

interface Props {
  file: string
  label: string
  caption: string
  rows: readonly { text: string; parts: number[]; value: string }[]
  /** The names of the parts, where there are several. */
  legend?: readonly string[]
  /** The length of a full bar. By default, that of the longest. */
  full?: number
}

export function Bars({ rows, legend, full, label, ...figure }: Props): ReactNode {
  const scale = BARS.width / (full ?? (Math.max(...rows.map(({ parts }) => sum(parts))) || 1))
  const top = legend ? 22 : 0
  const look = (part: number): string => (legend ? `part-${part + 1}` : 'bar')
  return (
    <Figure
      {...figure}
      label={`${label}: ${rows.map(({ text, value }) => `${text} ${value}`).join('; ')}`}
      width={WIDTH}
      height={top + rows.length * ROW_HEIGHT}
    >
      {legend?.map((name, part) => (
        <g key={name} transform={`translate(${(part * WIDTH) / legend.length} 8)`}>
          <rect className={look(part)} y={-4} width={8} height={8} />
          <text className="muted" x={12}>
            {name}
          </text>
        </g>
      ))}
      {rows.map(({ text, parts, value }, row) => (
        <g
          key={row}
          transform={`translate(${BARS.x} ${top + (row + 0.5) * ROW_HEIGHT})`}
          {...hoversOver(text)}
        >
          <text className="end" x={-6}>
            {clipLabel(text)}
          </text>
          {parts.map((length, part) => (
            <rect
              key={part}
              className={look(part)}
              x={scale * sum(parts.slice(0, part))}
              y={-5}
              width={scale * length}
              height={10}
            />
          ))}
          <text className="muted end" x={WIDTH - BARS.x}>
            {value}
          </text>
        </g>
      ))}
    </Figure>
  )
}

/** To about 90 units. A Chinese character is as wide as two letters. */
export function clipLabel(text: string): string {
  return clip(text, /\p{sc=Han}/u.test(text) ? 7 : 14)
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
