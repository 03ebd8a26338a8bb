// The story's section. It follows the text until the editor chooses one.

import type { ReactNode } from 'react'
import { SECTIONS, type SectionId } from '../../engine/api.ts'
import { sectionName } from '../../formats/section-names.ts'
import { useMessages } from '../i18n/messages.ts'
import { useInterfaceLanguage } from '../shell/preferences.ts'
import { chosenSection } from './decisions.ts'
import { usePanel } from './panel.ts'

export default function SectionPicker(): ReactNode {
  const t = useMessages()
  const ui = useInterfaceLanguage()
  const { section, analysis, changeDraft } = usePanel()
  const chosen = chosenSection({ section })
  const suggested = analysis.result?.sections[0]?.id
  const nameOf = (id: SectionId): string => sectionName(id, ui)
  return (
    <label className="section-picker hint">
      {t.tags.section}
      <select
        className="quiet-select"
        value={chosen ?? ''}
        onChange={({ target }) => changeDraft(() => ({ section: target.value || undefined }))}
      >
        <option value="">
          {suggested ? t.tags.suggestedSection(nameOf(suggested)) : t.tags.noSection}
        </option>
        {SECTIONS.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), ui)).map((id) => (
          <option key={id} value={id}>
            {nameOf(id)}
          </option>
        ))}
      </select>
    </label>
  )
}
