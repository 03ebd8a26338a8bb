import { useCallback } from 'react'
import type { Method, TitleAttention } from '../../engine/api.ts'
import { runsGenerator } from '../../engine/parts.ts'
import { useDraft } from '../draft/store.ts'
import { engine, optionsOf, useAnalysis, type Result } from './store.ts'
import { useAnswer, type Answer } from './useAnswer.ts'

export interface Attended extends Result {
  attention: TitleAttention
}

export function isAttended(result: Result): result is Attended {
  return result.attention !== undefined
}

/** The desk's method or, if that only picks phrases out of the text, the default. */
export function useModelMethod(): Method {
  return useAnalysis(({ method }) => (runsGenerator(method) ? method : 'auto'))
}

/** The story as the model reads it, whichever method the desk was left on. */
export function useModelResult(result: Result): Answer<Result> {
  const language = useDraft((draft) => draft.language)
  const method = useModelMethod()
  const isOwn = useAnalysis((analysis) => analysis.method === method)
  const answer = useAnswer(
    useCallback(async () => {
      if (isOwn) return result
      const { article } = result
      return { ...(await engine.inspect(article, { ...optionsOf(language), method })), article }
    }, [result, language, method, isOwn]),
  )
  return isOwn ? { value: result } : answer
}
