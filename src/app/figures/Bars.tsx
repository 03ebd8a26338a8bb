// A ranked bar chart of words, each bar in one or more parts.

import type { ReactNode } from 'react'
import { hoversOver } from '../desk/focus.ts'
import { Figure } from './Figure.tsx'
import { Key } from './Key.tsx'
import { Label } from './Label.tsx'
import { roomFor } from './text.ts'

const WIDTH = 330
const ROW_HEIGHT = 19

interface Props {
  file: string
  label: string
  caption: string
  about?: readonly string[]
  rows: readonly { text: string; parts: number[]; value: string }[]
  /** The names of the parts, where there are several. */
  legend?: readonly string[]
}

export function Bars({ rows, legend, ...figure }: Props): ReactNode {
  const left =
    6 +
    roomFor(
      rows.map(({ text }) => text),
      40,
      130,
    )
  const length =
    WIDTH -
    left -
    8 -
    roomFor(
      rows.map(({ value }) => value),
      0,
      110,
    )
  const scale = length / (Math.max(...rows.map(({ parts }) => sum(parts))) || 1)
  const top = legend ? 22 : 0
  const look = (part: number): string => (legend ? `part-${part + 1}` : 'bar')
  return (
    <Figure
      {...figure}
      readout={rows.map(({ text, value }) => `${text} ${value}`).join('; ')}
      width={WIDTH}
      height={top + rows.length * ROW_HEIGHT}
    >
      {legend && <Key entries={legend.map((name, part) => [look(part), name])} y={8} />}
      {rows.map(({ text, parts, value }, row) => (
        <g
          key={row}
          transform={`translate(${left} ${top + (row + 0.5) * ROW_HEIGHT})`}
          {...hoversOver(text)}
        >
          <Label text={text} room={left - 6} className="end" x={-6} />
          {parts.map((size, part) => (
            <rect
              key={part}
              className={look(part)}
              x={scale * sum(parts.slice(0, part))}
              y={-5}
              width={scale * size}
              height={10}
            />
          ))}
          <text className="muted end" x={WIDTH - left}>
            {value}
          </text>
        </g>
      ))}
    </Figure>
  )
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
