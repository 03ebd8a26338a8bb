// Chooses what is painted on the article, and gives the key to it.

import type { ReactNode } from 'react'
import { useAnalysis, type Result } from '../analysis/store.ts'
import { columnOf, extentOf } from '../analysis/weights.ts'
import { Choice } from '../controls/Choice.tsx'
import { LENSES, setFocus, useFocus, type Focus } from '../desk/focus.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'

export function LensBar({ weights }: { weights?: Float32Array }): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const result = useAnalysis((analysis) => analysis.result)
  const lens = useFocus((focus) => focus.lens)
  const explained = useFocus((focus) => focus.explained)
  const [floor, peak] = weights ? extentOf(weights) : [0, 0]
  const offered = LENSES.filter((name) => !result || canPaint(result, name))

  return (
    <div className="lens-bar">
      <Choice
        label={t.lenses.label}
        look="tabs"
        options={offered.map((name) => [name, t.lenses.names[name]])}
        value={explained ? undefined : offered.includes(lens) ? lens : 'tags'}
        onChange={(name) => setFocus({ lens: name, explained: undefined })}
      />
      {result && weights && (
        <div className="lens-key">
          <p className="hint">
            {explained
              ? t.lenses.step(explained.step + 1, explained.text)
              : result.title
                ? t.relatedness.lens
                : t.lenses[lens === 'contextToTitle' ? lens : 'titleToContext']}
          </p>
          <p className="hint heat-key">
            {format.weight(floor)}
            <span />
            {format.weight(peak)}
          </p>
          {!explained && lens === 'contextToTitle' && <TitleTokens result={result} />}
        </div>
      )}
    </div>
  )
}

function canPaint({ attention, title }: Result, lens: Focus['lens']): boolean {
  if (lens === 'titleToContext') return Boolean(attention ?? title)
  return lens !== 'contextToTitle' || attention !== undefined
}

function TitleTokens({ result: { tokens, attention } }: { result: Result }): ReactNode {
  const t = useMessages()
  const column = useFocus((focus) => focus.column)
  if (!attention) return null
  return (
    <Choice
      label={t.lenses.titleWord}
      look="chips"
      options={tokens.slice(0, attention.titleLength).map(({ text }, i) => [i, text])}
      value={columnOf(attention, column)}
      onChange={(chosen) => setFocus({ column: chosen })}
    />
  )
}
