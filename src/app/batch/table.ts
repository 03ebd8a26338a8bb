// The batch's files and rows, kept on this device. Every change to them goes through here.

import { create } from 'zustand'
import type { Draft } from '../draft/draft.ts'
import { useStories } from '../draft/stories.ts'
import { withReview, type ArticleEntry, type Entry, type Outcome, type Source } from './entries.ts'
import * as storage from './storage.ts'

interface BatchState extends storage.Stored {
  isLoaded: boolean
  /** Storage refused the last changes. */
  denied: boolean
  reading: boolean
  tagging: boolean
  secondsEach?: number
}

/** How long a refused write waits for the next, so that a full disk does not slow the tagging. */
const RETRY_MS = 5000

const EMPTY = { sources: [], entries: [], isPaused: false, reading: false, tagging: false }

export const useBatch = create<BatchState>(() => ({
  ...EMPTY,
  house: '',
  isLoaded: false,
  denied: false,
}))

let retry: ReturnType<typeof setTimeout> | undefined

/** The batch is read when it is first needed, so a row's story may have changed in the meantime. */
export const batchLoaded: Promise<void> = storage
  .loadBatch()
  .catch(() => ({}))
  .then((stored) => {
    useBatch.setState({ ...stored, isLoaded: true })
    takeReviews(useStories.getState(), {})
    useStories.subscribe(takeReviews)
  })

export function setSettings(change: Partial<Pick<BatchState, 'isPaused' | 'house'>>): void {
  useBatch.setState(change)
  storage.saveSettings(useBatch.getState())
  save()
}

/** Adds sources, or replaces those with the same ids. */
export function putSources(changed: Source[]): void {
  const all = new Map([...useBatch.getState().sources, ...changed].map((each) => [each.id, each]))
  useBatch.setState({ sources: [...all.values()] })
  changed.forEach(storage.saveSource)
  save()
}

export function addEntries(rows: Entry[]): void {
  useBatch.setState(({ entries }) => ({ entries: storage.inOrder([...entries, ...rows]) }))
  rows.forEach(storage.saveRow)
  save()
}

export function removeEntries(isRemoved: (entry: Entry) => boolean): void {
  const { entries } = useBatch.getState()
  useBatch.setState({ entries: entries.filter((entry) => !isRemoved(entry)) })
  entries.filter(isRemoved).forEach(storage.removeRow)
  save()
}

export function setOutcome(index: number, outcome: Outcome): void {
  const entry = { ...(useBatch.getState().entries[index] as ArticleEntry), ...outcome }
  useBatch.setState(({ entries }) => ({ entries: entries.with(index, entry) }))
  storage.saveOutcome(entry)
  save()
}

export function changeOutcomes(change: (entry: ArticleEntry) => Outcome | undefined): void {
  const entries = useBatch.getState().entries.map((entry) => {
    const outcome = 'article' in entry && change(entry)
    if (!outcome) return entry
    const changed = { ...entry, ...outcome }
    storage.saveOutcome(changed)
    return changed
  })
  useBatch.setState({ entries })
  save()
}

export function emptyTable(): void {
  storage.removeBatch(useBatch.getState())
  useBatch.setState(EMPTY)
  setSettings({ isPaused: false })
}

function takeReviews(stories: Record<string, Draft>, previous: Record<string, Draft>): void {
  for (const story of Object.values(stories)) {
    if (!story.row || story === previous[story.id]) continue
    const { entries } = useBatch.getState()
    const index = entries.findIndex(({ id }) => id === story.id)
    const before = entries[index]
    if (!before || 'problem' in before || (before.review?.usedAt ?? 0) >= story.usedAt) continue
    const entry = withReview(before, story)
    useBatch.setState({ entries: entries.with(index, entry) })
    storage.saveReview(entry.id, entry.review)
    if (entry.analysis !== before.analysis || entry.fault !== before.fault) {
      storage.saveOutcome(entry)
    }
    save()
  }
}

function save(): void {
  if (retry) return
  void storage.write().then((isSaved) => {
    useBatch.setState({ denied: !isSaved })
    if (isSaved) return
    retry ??= setTimeout(() => {
      retry = undefined
      save()
    }, RETRY_MS)
  })
}

addEventListener('beforeunload', (event) => {
  const { denied, entries } = useBatch.getState()
  if (denied && entries.length > 0) event.preventDefault()
})
