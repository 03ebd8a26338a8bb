// The headline that the engine suggests for the analysed article.

import { useCallback } from 'react'
import type { Headline } from '../../engine/api.ts'
import { packLanguageOf } from '../../engine/parts.ts'
import { engine, type Result } from '../analysis/store.ts'
import { useAnswer, type Answer } from '../analysis/useAnswer.ts'
import { withText } from '../draft/draft.ts'
import { changeDraft } from '../draft/store.ts'

export interface Suggested extends Headline {
  /** Where there is no headline: the clause that one would have misled without. */
  withheldFor?: string
}

/** The last headline stays up while a small edit is read. */
export function useHeadline(result: Result): Answer<Suggested> {
  const ask = useCallback(async () => {
    const { title, lead, body } = result.article
    const text = `${lead}\n${body}`.trim() || title
    const headline = await engine.summarize(text, { language: packLanguageOf(result.language) })
    const { summary, qualifier } = headline
    if (summary || !qualifier) return headline
    return { ...headline, withheldFor: text.slice(qualifier.start, qualifier.end) }
  }, [result])
  return useAnswer(ask, { keepLast: true })
}

export function adoptHeadline({ summary }: Headline): void {
  changeDraft((draft) => withText(draft, 'title', summary))
}
