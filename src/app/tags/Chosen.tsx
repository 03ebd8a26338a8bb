// The foot of the panel: the editor's own tags, above whatever the page does with them.

import { Redo2, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../controls/IconButton.tsx'
import { useMessages } from '../i18n/messages.ts'
import { AcceptedTags } from './AcceptedTags.tsx'
import { usePanel } from './panel.ts'

export function Chosen({
  whenEmpty,
  children,
}: {
  whenEmpty: string
  children?: ReactNode
}): ReactNode {
  const t = useMessages()
  const { accepted, canTravel, travel } = usePanel()
  return (
    <div className="chosen stack">
      <div className="tags-heading">
        <h2 className="kicker">{t.tags.yours}</h2>
        <IconButton
          icon={Undo2}
          label={t.tags.undo}
          aria-disabled={!canTravel.undo}
          onClick={() => travel('undo')}
        />
        <IconButton
          icon={Redo2}
          label={t.tags.redo}
          aria-disabled={!canTravel.redo}
          onClick={() => travel('redo')}
        />
      </div>
      {accepted.length === 0 && <p className="hint">{whenEmpty}</p>}
      <AcceptedTags />
      {children}
    </div>
  )
}
