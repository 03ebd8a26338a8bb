// Zooms from the whole story to the model's tokens. One token of the story is in focus throughout,
// and each level shows the part that holds it.

import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useMemo, useRef, useState, type ReactNode } from 'react'
import type { Attended } from '../analysis/useAttended.ts'
import { mostPickedRow } from '../analysis/weights.ts'
import { Choice } from '../controls/Choice.tsx'
import { IconButton } from '../controls/IconButton.tsx'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'
import { gridOf } from './grid.ts'
import { labelsOf } from './labels.ts'
import { holds, scopesOf, type Outline } from './outline.ts'
import { Readings } from './Readings.tsx'
import { StoryMap } from './StoryMap.tsx'
import { useRoom } from './useRoom.ts'

interface Place {
  depth: number
  token: number
  /** Left out for the row's strongest column. */
  titleToken?: number
}

export function Explorer({ result, outline }: { result: Attended; outline: Outline }): ReactNode {
  const t = useReasons().attention
  const format = useFormat()
  const { attention } = result
  const [room, measure] = useRoom()
  const controls = useRef<HTMLDivElement>(null)
  const [place, setPlace] = useState<Place>(() => ({ depth: 0, token: mostPickedRow(attention) }))
  const { depth, token, titleToken } = place

  const level = outline.levels[depth]!
  const scopes = useMemo(() => scopesOf(outline, level), [outline, level])
  const at = scopes.findIndex((scope) => holds(scope, token))
  const scope = scopes[at]!
  const grid = useMemo(
    () => gridOf(attention, outline, level, scope),
    [attention, outline, level, scope],
  )
  const labels = useMemo(() => labelsOf(result, outline, grid), [result, outline, grid])

  const row = Math.max(
    0,
    grid.rows.findLastIndex(({ from }) => from <= token),
  )
  const weights = grid.rows[row]!.cells.map(({ weight }) => weight)
  const chosen = grid.columns.findIndex((range) => holds(range, titleToken ?? -1))
  const column = chosen >= 0 ? chosen : weights.indexOf(Math.max(...weights))

  function point(toRow: number, toColumn?: number): void {
    setPlace({
      depth,
      token: grid.rows[toRow]!.best,
      titleToken: grid.columns[toColumn ?? -1]?.from,
    })
  }

  /** Going in follows the word behind the pointed cell. */
  function zoom(step: 1 | -1, from: number): void {
    const { cells, best } = grid.rows[from]!
    const to = outline.levels[depth + step] ? depth + step : depth
    setPlace({ depth: to, token: cells[chosen]?.word.from ?? best, titleToken })
    if (to !== depth) controls.current!.scrollIntoView({ block: 'nearest' })
  }

  const position =
    depth === 0
      ? t.whole(format.count(outline.sentences.length))
      : t.position[level === 'sentences' ? 'passage' : 'sentence'](
          format.count(at + 1),
          format.count(scopes.length),
        )
  const stepper = (step: 1 | -1): ReactNode => (
    <IconButton
      icon={step < 0 ? ChevronLeft : ChevronRight}
      label={step < 0 ? t.previous : t.next}
      aria-disabled={!scopes[at + step]}
      onClick={() => setPlace({ depth, token: scopes[at + step]?.from ?? token })}
    />
  )
  const ownShare = attention.titleToContext
    .subarray(0, attention.titleLength)
    .reduce((sum, share) => sum + share, 0)

  return (
    <div ref={measure} className="explorer">
      <div ref={controls} className="map-controls">
        <Choice
          label={t.zoom}
          look="tabs"
          options={outline.levels.map((name, i) => [i, i === 0 ? t.story : t.levels[name]])}
          value={depth}
          onChange={(to) => setPlace({ ...place, depth: to })}
        />
        <p className="hint">{t.hints[level]}</p>
        <div className="row">
          {depth > 0 && stepper(-1)}
          <span>{position}</span>
          {depth > 0 && stepper(1)}
        </div>
      </div>
      {room !== undefined && (
        <StoryMap
          grid={grid}
          labels={labels}
          room={room}
          caption={[
            `${position}${t.stop}`,
            t.pooling[level],
            t.ownShare(format.percent(ownShare)),
          ].join(' ')}
          row={row}
          column={column}
          onPoint={point}
          onZoom={zoom}
        />
      )}
      <Readings
        result={result}
        grid={grid}
        labels={labels}
        row={row}
        column={column}
        sentences={outline.sentences}
      />
    </div>
  )
}
