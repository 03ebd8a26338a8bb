// The decoder writing one phrase: at each step, its copy gate and its attention over the article.

import type { ReactNode } from 'react'
import type { DecoderStep } from '../../engine/api.ts'
import { peakOf } from '../analysis/weights.ts'
import { Cells, Legend } from '../figures/Cells.tsx'
import { clip, Figure } from '../figures/Figure.tsx'
import { poolRows } from '../figures/pooling.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'

const WIDTH = 330
const TOP = 20
const ROW_HEIGHT = 26
const GATE = { x: 68, width: 56 }
const STRIP = { x: 168, width: WIDTH - 168 }
const STRIP_CELLS = 54

export function DecoderSteps({ steps }: { steps: DecoderStep[] }): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const strips = steps.map(({ attention }) => poolRows(attention, 1, STRIP_CELLS))
  const peak = Math.max(...strips.map(peakOf))
  const bottom = TOP + steps.length * ROW_HEIGHT

  return (
    <Figure
      file="decoder-steps"
      label={t.steps.label}
      width={WIDTH}
      height={bottom + 28}
      caption={t.steps.caption}
    >
      <text className="muted" x={GATE.x} y={8}>
        {t.steps.copyGate}
      </text>
      <text className="muted" x={STRIP.x} y={8}>
        {t.steps.attention}
      </text>
      {steps.map(({ token, copyGate }, i) => (
        <g key={i} transform={`translate(0 ${TOP + i * ROW_HEIGHT})`}>
          <text className={token ? 'strong' : 'muted'} y={10}>
            {clip(token, 9) || t.steps.end}
          </text>
          <rect className="generated" {...GATE} y={5} height={10} />
          <rect className="copied" x={GATE.x} y={5} width={GATE.width * copyGate} height={10} />
          <text x={GATE.x + GATE.width + 4} y={10}>
            {format.percent(copyGate)}
          </text>
          <Cells
            weights={strips[i]!}
            columns={strips[i]!.length}
            peak={peak}
            {...STRIP}
            y={1}
            height={18}
          />
        </g>
      ))}
      {(['copied', 'generated'] as const).map((way, i) => (
        <g key={way} transform={`translate(${GATE.x} ${bottom + 6 + i * 14})`}>
          <rect className={way} y={-4} width={8} height={8} />
          <text className="muted" x={12}>
            {t.steps[way]}
          </text>
        </g>
      ))}
      <Legend peak={peak} {...STRIP} y={bottom + 3} />
    </Figure>
  )
}
