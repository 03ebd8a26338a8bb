// Under the title: how the headline stands to the story, and the sentence behind each of its words.

import { ChevronRight, TriangleAlert } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { HeadlineCheck as Check, Support } from '../../engine/api.ts'
import { AnalysisFault } from '../analysis/Faults.tsx'
import { useAnalysis, type Result } from '../analysis/store.ts'
import { useDraft } from '../draft/store.ts'
import { useFormat } from '../i18n/format.ts'
import { Grounds } from './Grounds.tsx'
import { useStrings } from './strings.ts'
import { useCheck } from './useCheck.ts'
import './check.css'

/** The least fit for each verdict. */
const BANDS = { close: 0.4, loose: 0.15 }

export function HeadlineCheck(): ReactNode {
  const result = useAnalysis((analysis) => analysis.result)
  const hasBoth = useDraft(
    ({ article }) => /\S/.test(article.title) && /\S/.test(article.lead || article.body),
  )
  return hasBoth && <div className="check">{result && <LiveCheck result={result} />}</div>
}

function LiveCheck({ result }: { result: Result }): ReactNode {
  const { article, check, fault } = useCheck(result) ?? {}
  if (fault) return <AnalysisFault fault={fault} />
  if (!article || !check || check.fit === null) return null
  return <Findings {...check} fit={check.fit} article={article} language={result.language} />
}

interface Props extends Check, Pick<Result, 'article' | 'language'> {
  fit: number
}

function Findings({ fit, unsupported, missing, support, article, language }: Props): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const isCurrent = useDraft((draft) => draft.article === article)
  const [isOpen, setOpen] = useState(false)
  const [picked, pick] = useState<Support>()
  const shown = support.find(({ text, start }) => text === picked?.text && start === picked.start)
  const flagged = support.filter((word) => unsupported.some(({ start }) => start === word.start))
  const band = fit >= BANDS.close ? 'close' : fit >= BANDS.loose ? 'loose' : 'far'

  const buttonFor = (word: Support): ReactNode => (
    <button
      key={word.start}
      className="check-word"
      lang={language}
      data-state={flagged.includes(word) ? 'flagged' : word.found ? 'found' : 'near'}
      aria-pressed={word === shown}
      onClick={() => pick(word === shown ? undefined : word)}
    >
      {word.text}
    </button>
  )

  return (
    <section aria-label={t.heading} aria-busy={!isCurrent}>
      <div className="check-line">
        <button className="check-toggle" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <ChevronRight aria-hidden />
          {t.heading}
        </button>
        <span className="check-fit" data-band={band}>
          {t.fits[band]}
        </span>
        <span className="check-flags" aria-live="polite">
          {flagged.length > 0 && (
            <>
              <TriangleAlert aria-hidden /> {t.unsupported} {flagged.map(buttonFor)}
            </>
          )}
        </span>
      </div>
      {missing.length > 0 && (
        <p className="check-missing">
          {t.missing} <span lang={language}>{missing.join(' · ')}</span>
        </p>
      )}
      {isOpen && (
        <fieldset className="check-words" aria-label={t.words}>
          {support.map(buttonFor)}
        </fieldset>
      )}
      {shown && <Grounds word={shown} article={article} language={language} canShow={isCurrent} />}
      {isOpen && (
        <p className="hint">
          {!shown && t.pick} {t.fit(format.percent(Math.min(fit, 0.99)))} · {t.caveat}
        </p>
      )}
    </section>
  )
}
