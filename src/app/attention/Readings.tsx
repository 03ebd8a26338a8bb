// The pointed cell in words: its sentence in full, and its value in each direction.

import type { ReactNode } from 'react'
import { spanOf, type Range } from '../../text/phrases.ts'
import type { Result } from '../analysis/store.ts'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'
import type { Grid } from './grid.ts'
import type { Labels } from './labels.ts'
import { holds } from './outline.ts'

interface Props {
  result: Result
  grid: Grid
  labels: Labels
  row: number
  column: number
  sentences: Range[]
}

export function Readings({ result, grid, labels, row, column, sentences }: Props): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const pointed = grid.rows[row]!
  const { weight, word } = pointed.cells[column]!
  const { number, text } = labels.rows[row]!
  const titleWord = labels.columns[column]!
  const isPassage = grid.level === 'passages'
  const value = (share: number): string =>
    grid.level === 'tokens' ? format.weight(share) : format.percent(share)

  const sentence = sentences.find((each) => holds(each, word.from))!
  const { field, start, end } = spanOf(result.tokens, sentence)
  const mark = spanOf(result.tokens, word)
  const source = result.article[field]
  return (
    <div className="map-readings">
      <blockquote lang={result.language}>
        {source.slice(start, mark.start)}
        <mark>{source.slice(mark.start, mark.end)}</mark>
        {source.slice(mark.end, end)}
      </blockquote>
      <dl id="map-readings" className="readings" aria-live="polite">
        <div>
          <dt>{t.heatmap.toTitle(labels.spell(word), titleWord)}</dt>
          <dd>{value(weight)}</dd>
        </div>
        <div>
          <dt>
            {number
              ? t.attention.fromTitle[isPassage ? 'passage' : 'sentence'](number)
              : t.heatmap.fromTitle(text)}
          </dt>
          <dd>{value(pointed.share)}</dd>
        </div>
      </dl>
    </div>
  )
}
