// The decoder writing one phrase: at each step, its copy gate and its attention over the article.

import type { ReactNode } from 'react'
import type { DecoderStep } from '../../engine/api.ts'
import { peakOf } from '../analysis/weights.ts'
import { Cells, Legend } from '../figures/Cells.tsx'
import { Figure } from '../figures/Figure.tsx'
import { Key } from '../figures/Key.tsx'
import { Label } from '../figures/Label.tsx'
import { poolPeaks } from '../figures/pooling.ts'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'

const WIDTH = 330
const TOP = 20
const ROW_HEIGHT = 26
const GATE = { x: 86, width: 48 }
const STRIP = { x: 176, width: WIDTH - 176 }
const STRIP_CELLS = 54

export function DecoderSteps({ steps }: { steps: DecoderStep[] }): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const strips = steps.map(({ attention }) => poolPeaks(attention, STRIP_CELLS))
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
          <Label
            text={token || t.steps.end}
            room={GATE.x - 10}
            className={token ? 'strong' : 'muted'}
            y={10}
          />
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
      <Key
        entries={[
          ['copied', t.steps.copied],
          ['generated', t.steps.generated],
        ]}
        y={bottom + 7}
      />
      <Legend name={t.figures.attention} peak={peak} {...STRIP} y={bottom + 3} />
    </Figure>
  )
}
