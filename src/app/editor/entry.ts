// Text entering the editor. A whole article pasted into the body is tidied, visibly and reversibly:
// Markdown loses its markup, and a first line that reads like a headline becomes the title.

import { create } from 'zustand'
import { LIMITS, type Field } from '../../engine/api.ts'
import { splitHeadline } from '../../formats/plain-text.ts'
import { withText, type Draft } from '../draft/draft.ts'
import { editBetween } from '../draft/edits.ts'
import { changeDraft, useDraft } from '../draft/store.ts'

/** A heading, bold text or a link. Dashes and numbers open lines in plain news text too. */
const MARKDOWN = /^#{1,6} \S|\*\*\S[^*\n]*\*\*|\]\((?:https?:|\/)[^\s()]*\)/m

interface Tidying {
  change: 'headline' | 'markdown'
  pasted: Draft['article']
  tidied: Draft['article']
}

export const useTidying = create<Partial<Tidying>>(() => ({}))

export function enterText(field: Field, text: string): void {
  const before = useDraft.getState().article[field]
  if (text === before) return
  changeDraft((draft) => withText(draft, field, text))
  const { start, end, growth } = editBetween(before, text)
  const isPasted = end - start + growth > text.length * 0.9
  if (field === 'body' && isPasted && text.length <= LIMITS.article) void tidy()
}

export function undoTidying(): void {
  const { pasted } = useTidying.getState()
  if (pasted) changeDraft(() => ({ article: pasted }))
}

export function forgetTidying(): void {
  useTidying.setState({}, true)
}

async function tidy(): Promise<void> {
  const pasted = useDraft.getState().article
  const body = MARKDOWN.test(pasted.body)
    ? (await import('../../formats/markdown.ts')).stripMarkdown(pasted.body)
    : pasted.body
  const split = pasted.title.trim() ? {} : splitHeadline(body)
  const unchanged = !split.title && body === pasted.body
  if (unchanged || useDraft.getState().article !== pasted) return
  const tidied = { ...pasted, body, ...(split.title && split) }
  changeDraft(() => ({ article: tidied }))
  useTidying.setState({ change: body === pasted.body ? 'headline' : 'markdown', pasted, tidied })
}
