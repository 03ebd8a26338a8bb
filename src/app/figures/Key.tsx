// Says what each colour of a figure stands for.

import type { ReactNode } from 'react'
import { widthOf } from './text.ts'

const SPACING = 26

interface Props {
  entries: readonly (readonly [look: string, name: string])[]
  y: number
}

export function Key({ entries, y }: Props): ReactNode {
  const xOf = (entry: number): number =>
    entries.slice(0, entry).reduce((x, [, name]) => x + widthOf(name) + SPACING, 0)
  return entries.map(([look, name], i) => (
    <g key={look} transform={`translate(${xOf(i)} ${y})`}>
      <rect className={look} y={-4} width={8} height={8} />
      <text className="muted" x={12}>
        {name}
      </text>
    </g>
  ))
}
