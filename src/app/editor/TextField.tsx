import {
  useMemo,
  useRef,
  type ChangeEvent,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react'
import { LIMITS, type Field } from '../../engine/api.ts'
import { useAnalysis } from '../analysis/store.ts'
import { setFocus } from '../desk/focus.ts'
import { carryOver, editBetween } from '../draft/edits.ts'
import { useDraft } from '../draft/store.ts'
import { useMessages } from '../i18n/messages.ts'
import { Backdrop } from './Backdrop.tsx'
import { continueComposing, enterText } from './entry.ts'
import type { Mark } from './marks.ts'

interface Props {
  field: Field
  /** Of all fields, at offsets into the analysed text. */
  marks: readonly Mark[]
  onSelect: (text: string) => void
  onTagSelection: () => void
}

export function TextField({ field, marks, onSelect, onTagSelection }: Props): ReactNode {
  const t = useMessages()
  const text = useDraft(({ article }) => article[field])
  const result = useAnalysis((analysis) => analysis.result)
  const analysed = result?.article[field] ?? ''
  const own = useMemo(() => marks.filter((mark) => mark.field === field), [marks, field])
  const placed = useMemo(() => carryOver(own, editBetween(analysed, text)), [own, analysed, text])
  const oversized = text.length > LIMITS.article
  const isComposing = useRef(false)

  function onChange({ target, nativeEvent }: ChangeEvent<HTMLTextAreaElement>): void {
    if (isComposing.current) continueComposing(field, target.value)
    else void enterText(field, target.value)
    isComposing.current = nativeEvent instanceof InputEvent && nativeEvent.isComposing
  }

  function focusToken(offset: number): void {
    if (text !== analysed) return
    const row =
      result?.tokens.findIndex((token) => token.field === field && token.end >= offset) ?? -1
    if (row >= 0) setFocus({ row, pointedFromMap: false })
  }

  function onCaret({ currentTarget: box }: SyntheticEvent<HTMLTextAreaElement>): void {
    onSelect(box.value.slice(box.selectionStart, box.selectionEnd))
    focusToken(box.selectionStart)
  }

  function onPointerMove({ clientX, clientY, currentTarget }: PointerEvent): void {
    const caret = document.caretPositionFromPoint?.(clientX, clientY)
    if (caret?.offsetNode === currentTarget) focusToken(caret.offset)
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
    const tagsSelection = event.ctrlKey || event.metaKey
    if (tagsSelection) onTagSelection()
    if (tagsSelection || field === 'title') event.preventDefault()
  }

  return (
    <div className={`field ${field}`} data-oversized={oversized} lang={result?.language}>
      {!oversized && <Backdrop text={text} marks={placed} />}
      <textarea
        aria-label={t.editor.fields[field]}
        placeholder={t.editor.placeholders[field]}
        spellCheck={false} // some browsers check spelling on a server
        value={text}
        onChange={onChange}
        onCompositionEnd={() => (isComposing.current = false)}
        onSelect={onCaret}
        onBlur={({ relatedTarget }) => relatedTarget?.closest('.editor-prompts') ?? onSelect('')}
        onPointerMove={onPointerMove}
        onKeyDown={onKeyDown}
      />
    </div>
  )
}
