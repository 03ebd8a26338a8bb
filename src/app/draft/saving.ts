// Saves each story at every change, under a key of its own, and follows what other tabs save. A tab
// with unsaved work says so and warns before it closes.

import { create } from 'zustand'
import { holdsWork, newDraft, newId, type Draft } from './draft.ts'
import { readDraft, writeDraft } from './format.ts'
import { forgetHistory, useDraft } from './store.ts'
import { forgetStories, keepStory, latestFirst, storyOf, useStories } from './stories.ts'

const STORY = 'keylens.story.'
/** Where version 0.1 kept its one draft. */
const ONLY_DRAFT = 'keylens.draft'
/** In `sessionStorage`, so that each tab reloads to its own story. */
const OPEN = 'keylens.open'

interface SavingState {
  /** Storage refused the last changes. */
  denied: boolean
  /** The keys of stories that are damaged or come from a newer version. They are left as they are. */
  unreadable: string[]
}

export const useSaving = create<SavingState>(() => ({ denied: false, unreadable: [] }))

const unsaved = new Set<string>()
const loaded = new WeakSet<Draft>()

export function keepStories(): void {
  withStorage(loadAll)
  useStories.subscribe(save)
  withStorage(() => {
    const open = takeOnlyDraft() ?? storyOf(sessionStorage.getItem(OPEN) ?? '') ?? latestFirst()[0]
    if (open) useDraft.setState(open, true)
    sessionStorage.setItem(OPEN, useDraft.getState().id)
  })
  useDraft.subscribe(({ id }, previous) => {
    if (id !== previous.id) withStorage(() => sessionStorage.setItem(OPEN, id))
  })
  addEventListener('storage', ({ key }) => key?.startsWith(STORY) && withStorage(() => load(key)))
  // A page that comes back from the browser's history has missed what other tabs did.
  addEventListener('pageshow', ({ persisted }) => persisted && withStorage(loadAll))
  addEventListener('beforeunload', (event) => {
    if (unsaved.size > 0) event.preventDefault()
  })
}

/** True for a version of a story that was made on another visit or in another tab. */
export function isFromStorage(story: Draft): boolean {
  return loaded.has(story)
}

export function discardUnreadable(): void {
  withStorage(() => useSaving.getState().unreadable.forEach((key) => localStorage.removeItem(key)))
  useSaving.setState({ unreadable: [] })
}

export function eraseStories(): void {
  useDraft.setState(newDraft({}), true)
  useStories.setState({}, true)
  forgetHistory()
  discardUnreadable()
}

function loadAll(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(STORY)) load(key)
}

function load(key: string): void {
  const id = key.slice(STORY.length)
  const story = read(key)
  const ours = unsaved.delete(id) && storyOf(id)
  if (ours) keepStory({ ...ours, id: newId(), row: undefined })
  if (!story) return forgetLoaded(key, id)
  loaded.add(story)
  keepStory(story)
  if (id === useDraft.getState().id) useDraft.setState(story, true)
}

/** A story that another tab has deleted leaves the list here too. */
function forgetLoaded(key: string, id: string): void {
  if (localStorage.getItem(key) === null) forgetStories([id])
}

function read(key: string): Draft | undefined {
  const stored = localStorage.getItem(key)
  if (stored === null) return undefined
  const story = readDraft(stored)
  if (!story) useSaving.setState(({ unreadable }) => ({ unreadable: [...unreadable, key] }))
  return story
}

function takeOnlyDraft(): Draft | undefined {
  const story = read(ONLY_DRAFT)
  if (story) keepStory(story)
  if (story && !unsaved.has(story.id)) localStorage.removeItem(ONLY_DRAFT)
  return story
}

function save(stories: Record<string, Draft>, previous: Record<string, Draft>): void {
  for (const id of Object.keys(previous)) {
    if (!stories[id]) withStorage(() => localStorage.removeItem(STORY + id))
  }
  for (const [id, story] of Object.entries(stories)) {
    if (story !== previous[id] && !isFromStorage(story)) unsaved.add(id)
  }
  for (const id of unsaved) {
    const story = stories[id]
    const isSaved = story && withStorage(() => localStorage.setItem(STORY + id, writeDraft(story)))
    if (!story || isSaved || !holdsWork(story)) unsaved.delete(id)
  }
  useSaving.setState({ denied: unsaved.size > 0 })
}

/** Any use of storage may throw: the browser can deny it, or it can be full. */
function withStorage(work: () => void): boolean {
  try {
    work()
    return true
  } catch {
    return false
  }
}
