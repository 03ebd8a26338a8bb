// Changes one accepted tag: its wording, its type and its place in the list.

import { ArrowLeft, ArrowRight } from 'lucide-react'
import { useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react'
import { KEYPHRASE_TYPES } from '../../engine/api.ts'
import { IconButton } from '../controls/IconButton.tsx'
import { withEdited, withMoved, type Tag } from '../draft/draft.ts'
import { useMessages } from '../i18n/messages.ts'
import { usePanel } from './panel.ts'

export function TagForm({ index, onClose }: { index: number; onClose: () => void }): ReactNode {
  const t = useMessages()
  const { accepted, analysis, changeDraft } = usePanel()
  const [tag, setTag] = useState(accepted[index]!)
  const move = (step: number) => () => changeDraft((draft) => withMoved(draft, index, index + step))

  function save(event: SyntheticEvent): void {
    event.preventDefault()
    changeDraft((draft) => withEdited(draft, index, tag, analysis.result?.language))
    onClose()
  }

  function onKeyDown({ key, nativeEvent }: KeyboardEvent): void {
    if (key === 'Escape' && !nativeEvent.isComposing) onClose()
  }

  return (
    <form className="tag-form editing" onSubmit={save}>
      <input
        ref={takeFocus}
        className="input"
        aria-label={t.tags.wording}
        spellCheck={false}
        value={tag.text}
        onChange={({ target }) => setTag({ ...tag, text: target.value })}
        onKeyDown={onKeyDown}
      />
      <select
        className="input"
        aria-label={t.tags.type}
        value={tag.type}
        onChange={({ target }) => setTag({ ...tag, type: target.value as Tag['type'] })}
      >
        {KEYPHRASE_TYPES.map((type) => (
          <option key={type} value={type}>
            {t.tags.types[type]}
          </option>
        ))}
      </select>
      <IconButton icon={ArrowLeft} label={t.tags.moveEarlier} onClick={move(-1)} />
      <IconButton icon={ArrowRight} label={t.tags.moveLater} onClick={move(1)} />
      <button className="button primary">{t.tags.save}</button>
    </form>
  )
}

function takeFocus(box: HTMLInputElement | null): void {
  box?.focus()
  box?.form?.scrollIntoView({ block: 'nearest' })
}
