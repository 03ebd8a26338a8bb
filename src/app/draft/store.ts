// The open draft and its history. Undo covers decisions on tags and the opening of another article.
// Typing is left to the text boxes' own undo.

import { temporal } from 'zundo'
import { create } from 'zustand'
import type { Article } from '../../engine/api.ts'
import { SAMPLES } from '../samples/samples.ts'
import { newDraft, type Draft } from './draft.ts'

export const useDraft = create<Draft>()(
  temporal(() => newDraft(SAMPLES[0]!.article, true), {
    limit: 100,
    equality: (a, b) => a.id === b.id && a.accepted === b.accepted && a.rejected === b.rejected,
  }),
)

export function changeDraft(change: (draft: Draft) => Partial<Draft>): void {
  useDraft.setState(change)
}

export function openArticle(article: Article, isSample = false): void {
  changeDraft(() => newDraft(article, isSample))
}

/** Stepping through decisions on one article must not take back what was typed since. */
export function travel(direction: 'undo' | 'redo'): void {
  const { id, article, sampleFields, language } = useDraft.getState()
  useDraft.temporal.getState()[direction]()
  if (useDraft.getState().id === id) changeDraft(() => ({ article, sampleFields, language }))
}
