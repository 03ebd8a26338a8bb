// The article, editable in place, with the chosen lens painted on it.

import { Plus } from 'lucide-react'
import { Fragment, useMemo, useState, type ReactNode } from 'react'
import { useShallow } from 'zustand/shallow'
import { FIELDS } from '../../text/article.ts'
import { useAnalysis } from '../analysis/store.ts'
import { HeadlineCheck } from '../check/HeadlineCheck.tsx'
import { useFocus } from '../desk/focus.ts'
import { useDraft } from '../draft/store.ts'
import { HeadlineOffer } from '../headline/HeadlineOffer.tsx'
import { useMessages } from '../i18n/messages.ts'
import { addTags, tagOfSelection } from '../tags/adding.ts'
import { Dateline } from './Dateline.tsx'
import { EntryNotices } from './EntryNotices.tsx'
import { LensBar } from './LensBar.tsx'
import { heatMarks, paintedWeights, pointedMarks, tagMarks, wordMarks } from './marks.ts'
import { TextField } from './TextField.tsx'
import './editor.css'

export function Editor(): ReactNode {
  const t = useMessages()
  const result = useAnalysis((analysis) => analysis.result)
  const decisions = useDraft(useShallow(({ accepted, rejected }) => ({ accepted, rejected })))
  const view = useFocus(
    useShallow(({ lens, explained, column }) => ({
      lens,
      explained,
      column: lens === 'contextToTitle' ? column : undefined,
    })),
  )
  const pointedTag = useFocus((focus) => focus.pointedTag)
  const pointedRow = useFocus(({ row, pointedFromMap }) => (pointedFromMap ? row : undefined))
  const [selection, setSelection] = useState('')

  const showsWords = view.lens === 'words' && !view.explained
  const weights = useMemo(() => result && paintedWeights(result, view), [result, view])
  const painted = useMemo(() => {
    if (!result) return []
    if (weights) return heatMarks(result, weights)
    return showsWords ? wordMarks(result) : tagMarks(result, decisions)
  }, [result, weights, showsWords, decisions])
  const marks = useMemo(() => {
    // Pointing at the phrase being explained must not cover the attention that explains it.
    const tag = weights && pointedTag === view.explained?.text ? undefined : pointedTag
    return result ? [...pointedMarks(result, tag, pointedRow), ...painted] : []
  }, [result, weights, view, pointedTag, pointedRow, painted])

  function select(text: string): void {
    setSelection(tagOfSelection(text))
  }

  function tagSelection(): void {
    void addTags([selection])
    setSelection('')
  }

  return (
    <div className="editor" data-words={showsWords}>
      <LensBar weights={weights} />
      <Dateline />
      {FIELDS.map((field) => (
        <Fragment key={field}>
          <TextField field={field} marks={marks} onSelect={select} onTagSelection={tagSelection} />
          {field === 'title' && <HeadlineOffer />}
          {field === 'title' && <HeadlineCheck />}
        </Fragment>
      ))}
      <div className="editor-prompts" aria-live="polite">
        <EntryNotices />
        {selection && (
          <button
            className="button primary"
            aria-keyshortcuts="Control+Enter"
            onMouseDown={(event) => event.preventDefault()} // leaves the caret in the text
            onBlur={() => setSelection('')}
            onClick={tagSelection}
          >
            <Plus aria-hidden />
            {t.editor.tagSelection(selection)}
          </button>
        )}
      </div>
    </div>
  )
}
