// The headline that the engine suggests for the analysed article.

import { useCallback } from 'react'
import type { Headline } from '../../engine/api.ts'
import { packLanguageOf } from '../../engine/parts.ts'
import { engine, type Result } from '../analysis/store.ts'
import { useAnswer, type Answer } from '../analysis/useAnswer.ts'
import { withText } from '../draft/draft.ts'
import { changeDraft } from '../draft/store.ts'

/** The last headline stays up while a small edit is read. */
export function useHeadline(result: Result): Answer<Headline> {
  const ask = useCallback(() => {
    const { title, lead, body } = result.article
    const text = `${lead}\n${body}`.trim() || title
    return engine.summarize(text, { language: packLanguageOf(result.language) })
  }, [result])
  return useAnswer(ask, { keepLast: true })
}

export function adoptHeadline({ summary }: Headline): void {
  changeDraft((draft) => withText(draft, 'title', summary))
}
