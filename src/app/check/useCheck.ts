// The check of the analysed article. It waits for a pause in typing, so that the tags come first.

import { useEffect, useState } from 'react'
import type { HeadlineCheck } from '../../engine/api.ts'
import { packLanguageOf } from '../../engine/parts.ts'
import { engine, useAnalysis, type Result } from '../analysis/store.ts'
import { faultOf, type Fault } from '../worker/client.ts'

/** Longer than the gap between two keystrokes. A long story, which costs more, waits longer. */
const PAUSE_MS = { least: 400, perToken: 0.1 }

export interface Checked {
  /** The text that the offsets point into. */
  article: Result['article']
  check?: HeadlineCheck
  fault?: Fault
}

/** The last check stays up while a small edit is read. */
export function useCheck({ article, language, tokens }: Result): Checked | undefined {
  const busy = useAnalysis((analysis) => analysis.busy)
  const [checked, setChecked] = useState<Checked>()
  const isDue = !busy && checked?.article !== article
  const pause = PAUSE_MS.least + PAUSE_MS.perToken * tokens.length
  useEffect(() => {
    if (!isDue) return undefined
    const request = new AbortController()
    const { signal } = request
    const settle = (outcome: Omit<Checked, 'article'>): void => {
      if (!signal.aborted) setChecked({ article, ...outcome })
    }
    const timer = setTimeout(() => {
      engine.checkHeadline(article, { language: packLanguageOf(language), signal }).then(
        (check) => settle({ check }),
        (error: unknown) => settle({ fault: faultOf(error) }),
      )
    }, pause)
    return () => {
      clearTimeout(timer)
      request.abort()
    }
  }, [isDue, article, language, pause])
  return checked
}
