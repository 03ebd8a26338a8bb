// What the user typed to compare with. It belongs to one story and lasts for the visit.

import { create } from 'zustand'
import { useDraft } from '../draft/store.ts'

interface Comparison {
  headline?: string
  published?: string
}

const useComparisons = create<Record<string, Comparison>>(() => ({}))

/** Of the open story. */
export function useComparison(): Comparison {
  const id = useDraft((draft) => draft.id)
  return useComparisons((comparisons) => comparisons[id]) ?? {}
}

export function compareWith(change: Comparison): void {
  const { id } = useDraft.getState()
  useComparisons.setState((comparisons) => ({ [id]: { ...comparisons[id], ...change } }))
}
