// The desk's tag panel, for one story of a CMS.

import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { StandIn } from '../app/analysis/StandIn.tsx'
import { isBlank } from '../app/draft/draft.ts'
import { useMessages } from '../app/i18n/messages.ts'
import { useInterfaceLanguage } from '../app/shell/preferences.ts'
import { Chosen } from '../app/tags/Chosen.tsx'
import { Offers } from '../app/tags/Offers.tsx'
import { PanelContext, type Panel } from '../app/tags/panel.ts'
import SectionPicker from '../app/tags/SectionPicker.tsx'
import { MESSAGES } from './messages.ts'
import type { Story } from './story.ts'

interface Props {
  story: Story
  /** The attributes whose selectors find no field. */
  unmatched: readonly string[]
}

export function CmsPanel({ story, unmatched }: Props): ReactNode {
  const t = useMessages()
  const ui = useInterfaceLanguage()
  const own = MESSAGES[ui]
  const { draft, undo, redo, refused, profileMissing } = useStore(story.store)
  const analysis = useStore(story.analyser.useAnalysis)
  const panel: Panel = {
    accepted: draft.accepted,
    rejected: draft.rejected,
    section: draft.section,
    analysis,
    canTravel: { undo: undo.length > 0, redo: redo.length > 0 },
    travel: story.travel,
    changeDraft: story.changeDraft,
    addTags: story.addTags,
    showLongerList: story.analyser.showLongerList,
  }
  // The desk's message for one language's pack promises to store it, which a CMS does not.
  const fault = analysis.fault?.startsWith('model-missing') ? 'model-missing' : analysis.fault

  return (
    <PanelContext value={panel}>
      <section className="tag-panel" lang={ui} aria-label={t.desk.tags}>
        <Offers>
          {unmatched.map((attribute) => (
            <p key={attribute} className="callout fault" role="alert">
              {own.fieldMissing(attribute)}
            </p>
          ))}
          {profileMissing ? (
            <div className="callout fault" role="alert">
              <p>{own.profileMissing}</p>
              <button className="button" onClick={story.reload}>
                {t.analysis.retry}
              </button>
            </div>
          ) : (
            <StandIn
              {...analysis}
              fault={fault}
              blank={isBlank(draft.article)}
              onRetry={story.reload}
            />
          )}
        </Offers>
        <Chosen whenEmpty={own.noneAccepted}>
          {refused.length > 0 && (
            <p className="callout" role="alert">
              {own.refused(refused)}
            </p>
          )}
          <div className="row section-row">
            <SectionPicker />
          </div>
        </Chosen>
      </section>
    </PanelContext>
  )
}
