// A grid of weights in colour, and the legend that goes with it. Each theme's scale moves steadily
// away from its paper in lightness, so it reads the same with any colour blindness.

import { interpolateMagma, interpolateRdPu } from 'd3-scale-chromatic'
import { memo, type ReactNode } from 'react'
import { useFormat } from '../i18n/format.ts'
import { usePreferences } from '../shell/preferences.ts'
import { Label } from './Label.tsx'

/** Keeps a weight of zero just visible against the paper. */
const FLOOR = 0.08
/** Cells that only touch show hairlines between them. */
const SEAMLESS = -0.3
const LEVELS = 64
const RAMP = Float32Array.from({ length: LEVELS }, (_, level) => level / (LEVELS - 1))

interface Box {
  x: number
  y: number
  width: number
  height: number
}

interface Props extends Box {
  /** Row-major. */
  weights: Float32Array
  columns: number
  /** The weight at the top of the scale. */
  peak: number
  gap?: number
}

/** All cells of one colour share a path, so thousands of cells are a few dozen elements. */
export const Cells = memo(function Cells({
  weights,
  columns,
  peak,
  gap = SEAMLESS,
  ...box
}: Props): ReactNode {
  const dark = usePreferences(({ theme }) => theme === 'dark')
  const [across, down] = [box.width / columns, box.height / (weights.length / columns)]
  const [width, height] = [(across - gap).toFixed(2), (down - gap).toFixed(2)]
  const paths = Array.from(RAMP, () => '')
  weights.forEach((weight, i) => {
    const [x, y] = [box.x + (i % columns) * across, box.y + Math.floor(i / columns) * down]
    const level = Math.round((weight / (peak || 1)) * (LEVELS - 1))
    paths[level] += `M${x.toFixed(2)} ${y.toFixed(2)}h${width}v${height}h-${width}z`
  })
  return (
    <g shapeRendering={gap > 0 ? undefined : 'crispEdges'}>
      {Array.from(RAMP, (share, level) =>
        paths[level] ? (
          <path
            key={level}
            d={paths[level]}
            fill={(dark ? interpolateMagma : interpolateRdPu)(FLOOR + (1 - FLOOR) * share)}
          />
        ) : null,
      )}
    </g>
  )
})

interface LegendProps extends Omit<Box, 'height'> {
  /** What the colours measure. */
  name: string
  peak: number
}

export function Legend({ name, peak, x, y, width }: LegendProps): ReactNode {
  const format = useFormat()
  return (
    <>
      <Cells weights={RAMP} columns={LEVELS} peak={1} x={x} y={y} width={width} height={6} />
      <text className="muted" x={x} y={y + 15}>
        0
      </text>
      <Label
        text={name}
        room={width - 56}
        className="muted middle"
        x={x + width / 2 - 12}
        y={y + 15}
      />
      <text className="muted end" x={x + width} y={y + 15}>
        {peak === 1 ? format.percent(peak) : format.weight(peak)}
      </text>
    </>
  )
}
