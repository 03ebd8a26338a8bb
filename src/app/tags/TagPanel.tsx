import { Redo2, Undo2 } from 'lucide-react'
import { lazy, Suspense, type ReactNode } from 'react'
import { runsGenerator } from '../../engine/parts.ts'
import { Progress } from '../analysis/Progress.tsx'
import { showLongerList, useAnalysis } from '../analysis/store.ts'
import { IconButton } from '../controls/IconButton.tsx'
import { changeDraft, travel, useDraft, useHistory } from '../draft/store.ts'
import { useMessages } from '../i18n/messages.ts'
import { Boundary } from '../shell/Boundary.tsx'
import { AcceptedTags } from './AcceptedTags.tsx'
import { offeredPhrases, recommendedPhrases } from './decisions.ts'
import { MethodPicker } from './MethodPicker.tsx'
import { Suggestions } from './Suggestions.tsx'
import './tags.css'

const Exports = lazy(() => import('./Exports.tsx'))

export function TagPanel(): ReactNode {
  const t = useMessages()
  const result = useAnalysis((analysis) => analysis.result)
  const longer = useAnalysis(({ top }) => top !== undefined)
  const rejected = useDraft((draft) => draft.rejected)
  const canUndo = useHistory(({ undo }) => undo.length > 0)
  const canRedo = useHistory(({ redo }) => redo.length > 0)
  const offered = offeredPhrases(result, rejected)
  const best = recommendedPhrases(result, rejected)
  const canSuggest = useAnalysis(({ method }) => runsGenerator(method)) && !result?.notice
  const whyNoAbsent = canSuggest ? undefined : t.tags.onlyExtracts
  const present = offered.filter(({ kind }) => kind === 'present')
  const absent = offered.filter(({ kind }) => kind === 'absent')

  return (
    <div className="tag-panel">
      <div className="offers">
        <p className="unseen" aria-live="polite">
          {result && t.tags.found(present.length, absent.length)}
        </p>
        <MethodPicker />
        <Progress />
        {result?.notice && <p className="callout">{t.analysis.notices[result.notice]}</p>}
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
      <div className="chosen stack">
        <div className="tags-heading">
          <h2 className="kicker">{t.tags.yours}</h2>
          <IconButton
            icon={Undo2}
            label={t.tags.undo}
            disabled={!canUndo}
            onClick={() => travel('undo')}
          />
          <IconButton
            icon={Redo2}
            label={t.tags.redo}
            disabled={!canRedo}
            onClick={() => travel('redo')}
          />
        </div>
        <AcceptedTags />
        <div className="row exports">
          <Boundary>
            <Suspense>
              <Exports hasOffers={best.length > 0} />
            </Suspense>
          </Boundary>
        </div>
      </div>
    </div>
  )
}
