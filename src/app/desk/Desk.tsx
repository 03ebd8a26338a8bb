// The front page: the article in the middle, its tags on one side and the reasons on the other.

import { lazy, Suspense, useEffect, type ReactNode } from 'react'
import { textIsNext, travel, useDraft } from '../draft/store.ts'
import { Editor } from '../editor/Editor.tsx'
import { useMessages } from '../i18n/messages.ts'
import { Boundary } from '../shell/Boundary.tsx'
import { TagPanel } from '../tags/TagPanel.tsx'
import { setFocus } from './focus.ts'
import './desk.css'

const Explanation = lazy(() => import('../explain/Explanation.tsx'))

const PARTS = ['text', 'tags', 'why'] as const

export function Desk(): ReactNode {
  const t = useMessages()
  const id = useDraft((draft) => draft.id)
  useEffect(
    () =>
      setFocus({ explained: undefined, pointedTag: undefined, row: undefined, column: undefined }),
    [id],
  )
  useEffect(listenForUndo, [])

  return (
    <div className="desk">
      <div id="text" className="desk-text">
        <Editor />
      </div>
      <section id="tags" className="desk-side desk-tags" aria-label={t.desk.tags}>
        <TagPanel />
      </section>
      <section id="why" className="desk-side desk-why" aria-label={t.desk.why}>
        <Boundary>
          <Suspense>
            <Explanation />
          </Suspense>
        </Boundary>
      </section>
      <div className="desk-jumps">
        {PARTS.map((part) => (
          <a key={part} href={`#${part}`}>
            {t.desk[part]}
          </a>
        ))}
      </div>
    </div>
  )
}

/** In a text box, typing is the box's own to undo. */
function listenForUndo(): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return
    const direction = event.shiftKey ? 'redo' : 'undo'
    const target = event.target instanceof Element ? event.target : undefined
    if (target?.matches('.input') || (target?.matches('textarea') && !textIsNext(direction))) return
    event.preventDefault()
    travel(direction)
  }
  addEventListener('keydown', onKeyDown)
  return () => removeEventListener('keydown', onKeyDown)
}
