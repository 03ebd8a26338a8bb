import { useEffect, useState } from 'react'
import { faultOf, type Fault } from '../worker/client.ts'

const PAUSE_MS = 150

/** Questions wait here and not in the worker, so that one that has gone stale is never asked. */
let lastAnswer = Promise.resolve()

export interface Answer<T> {
  value?: T
  fault?: Fault
}

/** The engine's answer to a memoised question. Until it comes: nothing, or else the last answer. */
export function useAnswer<T>(ask: () => Promise<T>, { keepLast = false } = {}): Answer<T> {
  const [answered, setAnswered] = useState<Answer<T> & { ask: unknown }>()
  useEffect(() => {
    let current = true
    const settle = (answer: Answer<T>): void => {
      if (current) setAnswered({ ...answer, ask })
    }
    const timer = setTimeout(() => {
      lastAnswer = lastAnswer.then(async () => {
        if (!current) return
        await ask().then(
          (value) => settle({ value }),
          (error: unknown) => settle({ fault: faultOf(error) }),
        )
      })
    }, PAUSE_MS)
    return () => {
      current = false
      clearTimeout(timer)
    }
  }, [ask])
  return answered && (keepLast || answered.ask === ask) ? answered : {}
}
