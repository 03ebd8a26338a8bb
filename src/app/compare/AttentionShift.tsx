// Title-to-context attention under two headlines: along the whole text, and for the words that move most.

import type { ReactNode } from 'react'
import type { Inspection } from '../../engine/api.ts'
import type { Result } from '../analysis/store.ts'
import { peakOf, weightByWord } from '../analysis/weights.ts'
import { Cells, Legend } from '../figures/Cells.tsx'
import { Figure } from '../figures/Figure.tsx'
import { Key } from '../figures/Key.tsx'
import { Label } from '../figures/Label.tsx'
import { poolPeaks } from '../figures/pooling.ts'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'

const WIDTH = 340
const STRIP_CELLS = 110
const MOVERS = 8
const ROW_HEIGHT = 22
const BARS = { x: 92, width: 130 }

export function AttentionShift({ before, after }: { before: Result; after: Result }): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const [was, now] = [belowTitle(before), belowTitle(after)]
  if (!was || !now) return <p className="hint">{t.heatmap.noModel}</p>
  if (was.tokens.length === 0) return null

  const strips = [was, now].map(({ weights }) => poolPeaks(weights, STRIP_CELLS))
  const peak = Math.max(...strips.map(peakOf))
  const later = new Map(
    weightByWord(after.article, now.tokens, now.weights).map(({ key, weight }) => [key, weight]),
  )
  const movers = weightByWord(before.article, was.tokens, was.weights)
    .map(({ key, text, weight }) => ({ text, from: weight, to: later.get(key) ?? 0 }))
    .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from))
    .slice(0, MOVERS)
  const longest = Math.max(...movers.flatMap(({ from, to }) => [from, to])) || 1
  const move = ({ from, to }: (typeof movers)[number]): string =>
    `${format.weight(from)} → ${format.weight(to)}`
  const names = [t.headlines.current, t.headlines.other]
  const about = [before, after].map(
    ({ article }, i) => `${names[i]}: ${article.title || t.headlines.untitled}`,
  )

  return (
    <>
      <Figure
        file="attention-by-headline"
        label={t.headlines.stripsLabel}
        width={WIDTH}
        height={200}
        caption={t.headlines.stripsCaption}
        about={about}
      >
        {strips.map((strip, i) => (
          <g key={i} transform={`translate(0 ${i * 84})`}>
            <text y={9}>{names[i]}</text>
            <Cells
              weights={strip}
              columns={strip.length}
              peak={peak}
              x={0}
              y={20}
              width={WIDTH}
              height={54}
            />
          </g>
        ))}
        <Legend name={t.figures.attention} peak={peak} x={0} y={172} width={160} />
      </Figure>
      <Figure
        file="attention-shift"
        label={t.headlines.moversLabel}
        readout={movers.map((mover) => `${mover.text} ${move(mover)}`).join('; ')}
        width={WIDTH}
        height={24 + MOVERS * ROW_HEIGHT}
        caption={t.headlines.moversCaption}
        about={about}
      >
        <Key
          entries={[
            ['bar before', t.headlines.current],
            ['bar', t.headlines.other],
          ]}
          y={9}
        />
        {movers.map((mover, i) => (
          <g key={i} transform={`translate(${BARS.x} ${34 + i * ROW_HEIGHT})`}>
            <Label text={mover.text} room={BARS.x - 6} className="end" x={-6} />
            <rect
              className="bar before"
              y={-7}
              width={(BARS.width * mover.from) / longest}
              height={6}
            />
            <rect className="bar" y={0} width={(BARS.width * mover.to) / longest} height={6} />
            <text className="muted end" x={WIDTH - BARS.x}>
              {move(mover)}
            </text>
          </g>
        ))}
      </Figure>
    </>
  )
}

/** The lead and the body, which are the same under both headlines. */
function belowTitle({
  tokens,
  attention,
}: Inspection): { tokens: Inspection['tokens']; weights: Float32Array } | undefined {
  const start = tokens.findLastIndex(({ field }) => field === 'title') + 1
  return (
    attention && { tokens: tokens.slice(start), weights: attention.titleToContext.subarray(start) }
  )
}
