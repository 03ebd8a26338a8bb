// How the suggested headline was written: what it copied, and which senses it read in the text.

import { useState, type ReactNode } from 'react'
import type { AmbiguousWord } from '../../engine/api.ts'
import { AnalysisFault } from '../analysis/Faults.tsx'
import type { Result } from '../analysis/store.ts'
import { hoversOver } from '../desk/focus.ts'
import { useFormat } from '../i18n/format.ts'
import { useReasons } from '../i18n/reasons.ts'
import { adoptHeadline, useHeadline } from './useHeadline.ts'
import './headline.css'

const FIRST_WORDS = 6
const MOST_SENSES = 3

export function HeadlineStory({ result }: { result: Result }): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const { value: headline, fault } = useHeadline(result)
  if (fault) return <AnalysisFault fault={fault} />
  if (!headline) return <p className="placeholder">{t.headline.writing}</p>
  if (!headline.summary) {
    const { withheldFor } = headline
    return (
      <p className="standfirst">
        {withheldFor ? t.headline.withheld(withheldFor) : t.headline.none}
      </p>
    )
  }

  const { summary, words, ambiguous } = headline
  return (
    <>
      <h2 className="unseen">{t.headline.heading}</h2>
      <p className="standfirst">{t.headline.intro}</p>
      <ol className="headline-words" aria-label={t.headline.words}>
        {words.map(
          ({ text, source, copiedShare }, i) =>
            text.trim() && (
              <li
                key={i}
                className={source ? 'present' : 'absent'}
                {...(source && hoversOver(text))}
              >
                <span lang={result.language}>{text}</span>
                <small title={`${t.steps.copiedShare}: ${format.percent(copiedShare)}`}>
                  {source ? t.steps.copied : t.steps.generated}
                </small>
              </li>
            ),
        )}
      </ol>
      <div className="row">
        <button
          className="button"
          disabled={summary === result.article.title}
          onClick={() => adoptHeadline(headline)}
        >
          {t.headline.use}
        </button>
      </div>
      {ambiguous.length > 0 && (
        <Senses words={ambiguous} summary={summary} language={result.language} />
      )}
    </>
  )
}

interface SensesProps {
  words: AmbiguousWord[]
  summary: string
  language: string
}

/** The headline's own words come first. */
function Senses({ words, summary, language }: SensesProps): ReactNode {
  const t = useReasons()
  const format = useFormat()
  const [showsAll, setShowsAll] = useState(false)
  const isUsed = ({ text }: AmbiguousWord): number => Number(summary.includes(text))
  const ordered = words.toSorted((a, b) => isUsed(b) - isUsed(a))
  return (
    <>
      <h3 className="subheading">{t.headline.senses}</h3>
      <p className="hint">{t.headline.sensesIntro}</p>
      <dl className="senses" lang={language}>
        {ordered.slice(0, showsAll ? undefined : FIRST_WORDS).map(({ text, start, senses }) => (
          <div key={start} {...hoversOver(text)}>
            <dt>{text}</dt>
            {senses.slice(0, MOST_SENSES).map(({ sememes, share }, i) => (
              <dd key={i}>
                <span>{sememes.join(' · ')}</span> {format.percent(share)}
              </dd>
            ))}
          </div>
        ))}
      </dl>
      {!showsAll && words.length > FIRST_WORDS && (
        <div className="row">
          <button className="link-button" onClick={() => setShowsAll(true)}>
            {t.headline.allSenses(words.length)}
          </button>
        </div>
      )}
    </>
  )
}
