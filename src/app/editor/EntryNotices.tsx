// Says what was done with entered text, and offers to reverse it.

import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../controls/IconButton.tsx'
import { hasDecisions, isBlank } from '../draft/draft.ts'
import { useDraft } from '../draft/store.ts'
import { useStories } from '../draft/stories.ts'
import { useMessages } from '../i18n/messages.ts'
import { rejoinStory, undoTidying, useEntry } from './entry.ts'

export function EntryNotices(): ReactNode {
  const t = useMessages().editor
  const { tidying, replacement } = useEntry()
  const isJustTidied = useDraft(({ article }) => article === tidying?.tidied)
  const isJustStarted = useDraft(
    (draft) => draft.id === replacement?.started && !hasDecisions(draft) && !isBlank(draft.article),
  )
  const isLeftKept = useStories((stories) => replacement && replacement.left in stories)
  const replaced = isJustStarted && isLeftKept
  if (!replaced && !isJustTidied) return null
  return (
    <div className="notice">
      <p>
        {replaced && t.replaced} {isJustTidied && t.tidied[tidying!.change]}
      </p>
      {replaced && (
        <button className="button" onClick={rejoinStory}>
          {t.sameStory}
        </button>
      )}
      {isJustTidied && (
        <button className="button" onClick={undoTidying}>
          {t.undoTidying}
        </button>
      )}
      <IconButton icon={X} label={t.keepTidying} onClick={() => useEntry.setState({}, true)} />
    </div>
  )
}
