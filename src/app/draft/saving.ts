// Saves the draft on this device at every change. A stored draft that this tab has not seen is never
// written over unasked, and a tab with unsaved work says so and warns before it closes.

import { create } from 'zustand'
import { readDraft, writeDraft } from './format.ts'
import { changeDraft, openArticle, useDraft } from './store.ts'

const KEY = 'keylens.draft'

export type Obstacle = 'denied' | 'other-tab' | 'unreadable'

export const useSaving = create<{ obstacle?: Obstacle }>(() => ({}))

/** The stored text that this tab last read or wrote. */
let seen: string | null = null
let unsaved = false

export function keepDraft(): void {
  openStored()
  useDraft.temporal.getState().clear()
  useDraft.subscribe(save)
  addEventListener('storage', ({ key }) => {
    if (key !== KEY) return
    unsaved = true
    withStorage(obstacleIn)
  })
  addEventListener('beforeunload', (event) => {
    if (unsaved) event.preventDefault()
  })
}

/** Undo brings back the draft that this replaces. */
export function openStored(): void {
  withStorage((stored) => {
    const draft = stored === null ? undefined : readDraft(stored)
    if (!draft) return obstacleIn(stored)
    seen = stored
    changeDraft(() => draft)
    return undefined
  })
}

export function overwriteStored(): void {
  withStorage((stored) => void (seen = stored))
  save()
}

export function eraseDraft(): void {
  openArticle({})
  useDraft.temporal.getState().clear()
  withStorage(() => {
    localStorage.removeItem(KEY)
    return undefined
  })
  unsaved = false
}

function save(): void {
  unsaved = true
  withStorage((stored) => {
    const obstacle = obstacleIn(stored)
    if (obstacle) return obstacle
    const text = writeDraft(useDraft.getState())
    localStorage.setItem(KEY, text)
    seen = text
    unsaved = false
    return undefined
  })
}

function obstacleIn(stored: string | null): Obstacle | undefined {
  if (stored === null || stored === seen) return undefined
  return readDraft(stored) ? 'other-tab' : 'unreadable'
}

/** Any use of storage may throw: the browser can deny it, or it can be full. */
function withStorage(work: (stored: string | null) => Obstacle | undefined): void {
  try {
    useSaving.setState({ obstacle: work(localStorage.getItem(KEY)) })
  } catch {
    useSaving.setState({ obstacle: 'denied' })
  }
}
