// The editor's own list. Only the editor changes it: a new analysis never adds, drops or moves a tag.

import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { spansOf } from '../analysis/occurrences.ts'
import { RemoveButton } from '../controls/RemoveButton.tsx'
import { useTabStop } from '../controls/useTabStop.ts'
import { withMoved, withoutTag } from '../draft/draft.ts'
import { useMessages } from '../i18n/messages.ts'
import { Wording } from '../profile/Wording.tsx'
import { AddTag } from './AddTag.tsx'
import { usePanel } from './panel.ts'
import { TagForm } from './TagForm.tsx'

export function AcceptedTags(): ReactNode {
  const t = useMessages()
  const { accepted, analysis, rules, changeDraft, links } = usePanel()
  const { result } = analysis
  const [editing, setEditing] = useState<string>()
  const dragged = useRef<number>(undefined)
  const list = useTabStop<HTMLOListElement>()
  const addBox = useRef<HTMLInputElement>(null)
  const edited = accepted.findIndex(({ text }) => text === editing)

  /** Makes a change, then puts the keyboard's focus on the tag now at `index`, or on one nearby. */
  function thenFocus(index: number, change: () => void): void {
    flushSync(change)
    const tags = [...(list.current?.querySelectorAll<HTMLElement>('.chip-text') ?? [])]
    ;(tags[Math.max(index, 0)] ?? tags.at(-1) ?? addBox.current)?.focus()
  }

  function remove(index: number): void {
    links?.stopPointing()
    thenFocus(index, () => changeDraft((draft) => withoutTag(draft, accepted[index]!.text)))
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (event.key === 'Delete' || event.key === 'Backspace') remove(index)
    else if (!step) return
    else
      thenFocus(
        index + step,
        () => event.shiftKey && changeDraft((draft) => withMoved(draft, index, index + step)),
      )
    event.preventDefault()
  }

  return (
    <>
      <ol
        ref={list}
        className="accepted-tags"
        aria-label={t.tags.yours}
        hidden={accepted.length === 0}
      >
        {accepted.map(({ text }, index) => (
          <li
            key={text}
            className={`chip ${result && spansOf(result, text).length > 0 ? 'present' : 'absent'}`}
          >
            <button
              className="chip-text"
              title={t.tags.editHint}
              aria-expanded={index === edited}
              draggable
              onClick={() => {
                links?.revealPointed()
                setEditing(index === edited ? undefined : text)
              }}
              onKeyDown={(event) => onKeyDown(event, index)}
              onDragStart={() => (dragged.current = index)}
              onDragEnd={() => (dragged.current = undefined)}
              onDragOver={(event) => dragged.current !== undefined && event.preventDefault()}
              onDrop={() =>
                changeDraft((draft) => withMoved(draft, dragged.current ?? index, index))
              }
              {...links?.pointsAt(text)}
            >
              <Wording text={text} rules={rules} language={result?.language} />
            </button>
            <RemoveButton label={t.tags.remove(text)} onClick={() => remove(index)} />
          </li>
        ))}
      </ol>
      {edited >= 0 ? (
        <TagForm
          key={editing}
          index={edited}
          onClose={() => thenFocus(edited, () => setEditing(undefined))}
        />
      ) : (
        <AddTag ref={addBox} />
      )}
    </>
  )
}
