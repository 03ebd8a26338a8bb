// The box for the editor's own tags. It shows how a list will be split before it is added.

import { Plus } from 'lucide-react'
import { useState, type ReactNode, type Ref, type SyntheticEvent } from 'react'
import { splitTags } from '../../formats/tag-list.ts'
import { IconButton } from '../controls/IconButton.tsx'
import { sameTag } from '../draft/draft.ts'
import { useMessages } from '../i18n/messages.ts'
import { usePanel } from './panel.ts'

export function AddTag({ ref }: { ref: Ref<HTMLInputElement> }): ReactNode {
  const t = useMessages().tags
  const { accepted, analysis, addTags } = usePanel()
  const [typed, setTyped] = useState('')
  const [repeated, setRepeated] = useState<string>()
  const parts = splitTags(typed)

  function add(texts: string[]): void {
    const language = analysis.result?.language
    setRepeated(
      accepted.find((tag) => texts.some((text) => sameTag(tag.text, text, language)))?.text,
    )
    addTags(texts)
    setTyped('')
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    add(parts)
  }

  return (
    <form className="tag-form" onSubmit={submit}>
      <div className="adding hint" aria-live="polite">
        {parts.length > 1 && (
          <>
            {t.willAdd(parts)}{' '}
            <button type="button" className="link-button" onClick={() => add([typed])}>
              {t.addAsOne}
            </button>
          </>
        )}
        {typed === '' && repeated && t.repeated(repeated)}
      </div>
      <input
        ref={ref}
        className="input"
        aria-label={t.addLabel}
        placeholder={t.addLabel}
        spellCheck={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => setRepeated(undefined)}
      />
      <IconButton type="submit" icon={Plus} label={t.add} />
    </form>
  )
}
