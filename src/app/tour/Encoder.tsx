// A diagram of the two encoders, drawn on the first tokens that each of them reads.

import type { ReactNode } from 'react'
import type { TaggedToken } from '../../engine/api.ts'
import { Figure } from '../figures/Figure.tsx'
import { Label } from '../figures/Label.tsx'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'

const WIDTH = 340
const STEP = 52
const TOKENS_SHOWN = 6
const PASSES = [
  { y: 30, arrow: 'l-5 -3v6z', tip: STEP / 2 + 3 },
  { y: 48, arrow: 'l5 -3v6z', tip: STEP / 2 - 3 },
]

export function Encoder({
  tokens,
  titleLength,
}: {
  tokens: TaggedToken[]
  titleLength: number
}): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const readers = [
    { name: t.tour.readsTitle(format.count(titleLength)), read: tokens.slice(0, titleLength) },
    { name: t.tour.readsAll(format.count(tokens.length)), read: tokens },
  ]
  return (
    <Figure
      file="encoder"
      label={t.tour.encoderLabel}
      width={WIDTH}
      height={180}
      caption={t.tour.encoderCaption}
    >
      {readers.map(({ name, read }, row) => (
        <g key={row} transform={`translate(0 ${row * 98})`}>
          <text className="strong" y={8}>
            {name}
          </text>
          {read.slice(0, TOKENS_SHOWN).map(({ text }, i) => (
            <g key={i} transform={`translate(${(i + 0.5) * STEP} 0)`}>
              <path className="line" d="M0 30V62" />
              {PASSES.map(({ y, arrow, tip }) => (
                <g key={y}>
                  {i + 1 < read.length && (
                    <path className="pass" d={`M0 ${y}h${STEP}M${tip} ${y}${arrow}`} />
                  )}
                  <circle className="bar" cy={y} r={5} />
                </g>
              ))}
              <Label text={text} room={STEP - 4} className="middle" y={70} />
            </g>
          ))}
        </g>
      ))}
    </Figure>
  )
}
