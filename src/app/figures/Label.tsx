// A word in a figure. Where it is too long for its place it is set narrower, not cut.

import type { ComponentProps, ReactNode } from 'react'
import { widthOf } from './text.ts'

/** Narrower type is illegible. Only such things as addresses come to this, and they are cut. */
const NARROWEST = 0.5

interface Props extends ComponentProps<'text'> {
  text: string
  room: number
}

export function Label({ text, room, ...props }: Props): ReactNode {
  const scale = room / widthOf(text)
  const letters = Array.from(text.normalize())
  const kept = Math.floor((letters.length * scale) / NARROWEST)
  return (
    <text {...props} {...(scale < 1 && { textLength: room, lengthAdjust: 'spacingAndGlyphs' })}>
      {scale < NARROWEST ? `${letters.slice(0, kept).join('')}…` : text}
    </text>
  )
}

/** Rises from a narrow column: on a slant or, in Chinese, as upright characters one above another. */
export function ColumnLabel({ x, y, ...props }: Props & { x: number; y: number }): ReactNode {
  return /^\p{sc=Han}+$/u.test(props.text) ? (
    <Label {...props} x={x} y={y} writingMode="vertical-rl" textAnchor="end" />
  ) : (
    <Label {...props} transform={`translate(${x} ${y - 1}) rotate(-65)`} />
  )
}
