// Under an empty title: a headline to take, or word that this language gets none.

import type { ReactNode } from 'react'
import { hasPart } from '../../engine/parts.ts'
import { AnalysisFault } from '../analysis/Faults.tsx'
import { useAnalysis, type Result } from '../analysis/store.ts'
import { setFocus } from '../desk/focus.ts'
import { useDraft } from '../draft/store.ts'
import { useMessages } from '../i18n/messages.ts'
import { adoptHeadline, useHeadline } from './useHeadline.ts'
import './headline.css'

export function HeadlineOffer(): ReactNode {
  const t = useMessages()
  const result = useAnalysis((analysis) => analysis.result)
  const untitled = useDraft(({ article }) => article.title.trim() === '')
  if (!result || !untitled) return null
  if (hasPart(result.language, 'summarizer')) return <Offer result={result} />
  return <p className="hint">{t.faults['unsupported-language']}</p>
}

function Offer({ result }: { result: Result }): ReactNode {
  const t = useMessages()
  const { value: headline, fault } = useHeadline(result)
  if (fault) return <AnalysisFault fault={fault} />
  if (!headline) return <p className="hint">{t.headline.writing}</p>
  if (headline.withheldFor)
    return <p className="hint withheld-headline">{t.headline.withheld(headline.withheldFor)}</p>
  if (!headline.summary) return null
  return (
    <section className="callout headline-offer" aria-label={t.headline.heading}>
      <p className="kicker">{t.headline.heading}</p>
      <p className="suggested-headline" lang={result.language}>
        {headline.summary}
      </p>
      <div className="row">
        <button className="button primary" onClick={() => adoptHeadline(headline)}>
          {t.headline.use}
        </button>
        <a
          className="link-button"
          href="#why"
          onClick={() => setFocus({ view: 'headline', explained: undefined, lens: 'tags' })}
        >
          {t.headline.how}
        </a>
      </div>
    </section>
  )
}
