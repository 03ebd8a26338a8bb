// The attention between the headline and the whole story, across the page.

import { useMemo, type ReactNode } from 'react'
import type { Attended } from '../analysis/useAttended.ts'
import { WithAttention } from '../analysis/WithAttention.tsx'
import { useReasons } from '../i18n/reasons.ts'
import { spanOf, textOf } from '../../text/phrases.ts'
import { Explorer } from './Explorer.tsx'
import { outlineOf } from './outline.ts'
import '../explain/explain.css'
import './attention.css'

export default function Attention(): ReactNode {
  const t = useReasons().attention
  return (
    <div className="attention">
      <h2 className="kicker">{t.heading}</h2>
      <WithAttention>
        {/* Another tab may edit the story, and a place in one text means nothing in the next. */}
        {(result) => <Story key={JSON.stringify(result.article)} result={result} />}
      </WithAttention>
    </div>
  )
}

function Story({ result }: { result: Attended }): ReactNode {
  const t = useReasons()
  const { article, tokens, language } = result
  const { titleLength, standIn } = result.attention
  const outline = useMemo(() => outlineOf(tokens, titleLength), [tokens, titleLength])
  return (
    <>
      <p className="attended-title" lang={language} data-stand-in={standIn}>
        {textOf(article, spanOf(tokens, { from: 0, to: titleLength }))}
      </p>
      {standIn && <p className="callout">{t.heatmap.standIn}</p>}
      <dl className="directions">
        {Object.entries(t.attention.directions).map(([direction, { name, text }]) => (
          <div key={direction} className={direction}>
            <dt>{name}</dt> <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {outline.sentences.length > 0 ? (
        <Explorer result={result} outline={outline} />
      ) : (
        <p className="callout">{t.attention.noStory}</p>
      )}
      <p className="hint">{t.attention.caution}</p>
    </>
  )
}
