// Text entering the editor. Another story's text starts a new story, and a whole pasted article is
// tidied: Markdown loses its markup, and a first line that reads like a headline becomes the title.
// Both are said, and can be reversed.

import { create } from 'zustand'
import { LIMITS, type Field } from '../../engine/api.ts'
import { isWholeStory, looksLikeMarkdown, splitHeadline } from '../../formats/plain-text.ts'
import { holdsWork, withText, type Draft } from '../draft/draft.ts'
import { addedLength, editBetween, removedLength } from '../draft/edits.ts'
import { afterEntering } from '../draft/replacing.ts'
import { amendDraft, changeDraft, extendStep, openStory, useDraft } from '../draft/store.ts'
import { forgetStories, storyOf } from '../draft/stories.ts'

/** Taking away this many characters at once is more than typing, and is a step of the history. */
const LEAST_CUT = 8

interface EntryState {
  tidying?: {
    change: 'headline' | 'markdown' | 'moved'
    pasted: Draft['article']
    tidied: Draft['article']
  }
  /** The ids of a story that was started by entering text, and of the one that it replaced. */
  replacement?: { started: string; left: string }
}

export const useEntry = create<EntryState>(() => ({}))

export async function enterText(field: Field, text: string): Promise<void> {
  const before = useDraft.getState().article[field]
  if (text === before) return
  const { id } = useDraft.getState()
  const story = field === 'body' ? undefined : storyPastedInto(field, before, text)
  const isStep = story ? enter('body', story) : enter(field, text)
  const isWhole = addedLength(before, text) > text.length * 0.9 || useDraft.getState().id !== id
  if (text.length > LIMITS.article) return
  if (story || (field === 'body' && isWhole)) await tidy(field, story ?? text, isStep)
}

/** An input method replaces its own provisional text, which is neither a cut nor a new story. */
export function continueComposing(field: Field, text: string): void {
  amendDraft((draft) => withText(draft, field, text))
}

export function undoTidying(): void {
  const { tidying } = useEntry.getState()
  if (tidying) changeDraft(() => ({ article: tidying.pasted }))
}

/** Makes the new story's text the next version of the story that it replaced. */
export function rejoinStory(): void {
  const { id, article } = useDraft.getState()
  const left = storyOf(useEntry.getState().replacement?.left ?? '')
  if (!left) return
  openStory(left)
  forgetStories([id])
  changeDraft(({ article: { title, lead } }) => ({
    article: { title: article.title || title, lead: article.lead || lead, body: article.body },
    sampleFields: [],
  }))
}

/** It may have been pasted over the field's own text, or at the caret within it. */
function storyPastedInto(
  field: 'title' | 'lead',
  before: string,
  text: string,
): string | undefined {
  const { start, end, growth } = editBetween(before, text)
  const isInserted = start === end && !text.startsWith(`${before}\n`)
  const pasted = isInserted ? text.slice(start, start + growth) : text
  return end - start + growth > text.length / 2 && isWholeStory(pasted, field) ? pasted : undefined
}

/** Returns whether that was a step of the history. */
function enter(field: Field, text: string): boolean {
  const before = useDraft.getState().article[field]
  const { draft, left } = afterEntering(useDraft.getState(), field, text)
  const isCut = removedLength(before, text) >= LEAST_CUT
  if (left) {
    openStory(draft, left)
    if (holdsWork(left)) useEntry.setState({ replacement: { started: draft.id, left: left.id } })
  } else (isCut ? changeDraft : amendDraft)(() => draft)
  return isCut || left !== undefined
}

/** `text` was pasted into `field`, and now stands in the body. */
async function tidy(field: Field, text: string, isStep: boolean): Promise<void> {
  const draft = useDraft.getState()
  const body = looksLikeMarkdown(text)
    ? (await import('../../formats/markdown.ts')).stripMarkdown(text)
    : text
  if (useDraft.getState() !== draft) return
  const { title } = draft.article
  const split = splitHeadline(body)
  const splits = split.title && (field === 'title' || [split.title, ''].includes(title.trim()))
  if (!splits && body === text && field === 'body') return
  const tidied = { ...draft.article, body, ...(splits && split) }
  ;(isStep ? extendStep : changeDraft)(() => ({ article: tidied }))
  const change = body !== text ? 'markdown' : splits ? 'headline' : 'moved'
  const pasted = { ...draft.article, body: '', [field]: text }
  useEntry.setState({ tidying: { change, pasted, tidied } })
}
