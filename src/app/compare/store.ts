// What the user typed to compare with. It belongs to one article and lasts for the visit.

import { create } from 'zustand'
import { useDraft } from '../draft/store.ts'

export const useComparison = create<{ headline?: string; published?: string }>(() => ({}))

useDraft.subscribe(({ id }, previous) => {
  if (id !== previous.id) useComparison.setState({}, true)
})
