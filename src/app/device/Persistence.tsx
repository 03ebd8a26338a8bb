// Whether the browser will keep what is stored, and copies to save where it may not.

import { useEffect, type ReactNode } from 'react'
import { download } from '../controls/download.ts'
import { holdsWork } from '../draft/draft.ts'
import { withBodyBack } from '../draft/replacing.ts'
import { latestFirst, useStories } from '../draft/stories.ts'
import { useMessages } from '../i18n/messages.ts'
import { askForPersistence, usePersistence } from '../offline/persistence.ts'
import { ExportProfile } from '../profile/ProfileFile.tsx'

export function Persistence(): ReactNode {
  const t = useMessages().persistence
  const granted = usePersistence((persistence) => persistence.granted)
  const stories = latestFirst(useStories()).filter(holdsWork)
  useEffect(() => void askForPersistence(), [])

  /** In a form that the batch reads back. */
  function exportStories(): void {
    const lines = stories.map(withBodyBack).map(({ article, accepted, section }) => {
      const tags = accepted.map(({ text }) => text)
      return `${JSON.stringify({ ...article, tags, section })}\n`
    })
    download('stories.jsonl', new Blob(lines))
  }

  return (
    <div className={granted === false ? 'callout' : 'stack'}>
      <p>{granted === undefined ? t.asking : granted ? t.granted : t.refused}</p>
      <div className="row">
        <button className="button" disabled={stories.length === 0} onClick={exportStories}>
          {t.exportStories}
        </button>
        <ExportProfile />
      </div>
    </div>
  )
}
