// The upper part of the panel: the engine's phrases, below whatever the page puts first.

import type { ReactNode } from 'react'
import { runsGenerator } from '../../engine/parts.ts'
import { useMessages } from '../i18n/messages.ts'
import { offeredPhrases, recommendedPhrases } from './decisions.ts'
import { usePanel } from './panel.ts'
import { Suggestions } from './Suggestions.tsx'

export function Offers({ children }: { children: ReactNode }): ReactNode {
  const t = useMessages()
  const { analysis, rejected, changeDraft, showLongerList } = usePanel()
  const { result, method, top } = analysis
  const longer = top !== undefined
  const offered = offeredPhrases(result, rejected)
  const best = recommendedPhrases(result, rejected)
  const canSuggest = runsGenerator(method) && !result?.notice
  const whyNoAbsent = canSuggest ? undefined : t.tags.onlyExtracts
  const present = offered.filter(({ kind }) => kind === 'present')
  const absent = offered.filter(({ kind }) => kind === 'absent')

  return (
    <div className="offers">
      <p className="unseen" aria-live="polite">
        {result && t.tags.found(present.length, absent.length)}
      </p>
      {children}
      {result?.notice && <p className="callout">{t.analysis.notices[result.notice]}</p>}
      {result?.profileNotice && (
        <p className="callout">{t.profile.notices[result.profileNotice]}</p>
      )}
      <Suggestions kind="present" phrases={present} best={best} />
      <Suggestions kind="absent" phrases={absent} best={best} whyNone={whyNoAbsent} />
      <div className="row">
        {result && (
          <button className="link-button" onClick={() => showLongerList(!longer)}>
            {longer ? t.tags.fewer : t.tags.more}
          </button>
        )}
        {rejected.length > 0 && (
          <button className="link-button" onClick={() => changeDraft(() => ({ rejected: [] }))}>
            {t.tags.restore(rejected.length)}
          </button>
        )}
      </div>
    </div>
  )
}
