// Reads dropped files, then tags their articles one by one with the desk's own engine. The work goes
// on while another page is open.

import { create } from 'zustand'
import { joinTags } from '../../formats/tag-list.ts'
import { currentResult, engine } from '../analysis/store.ts'
import { useComparison } from '../compare/store.ts'
import { newDraft } from '../draft/draft.ts'
import { changeDraft, useDraft } from '../draft/store.ts'
import { keepPackOf } from '../offline/store.ts'
import { currentProfile } from '../profile/store.ts'
import { goTo } from '../shell/route.ts'
import { finalTags } from '../tags/decisions.ts'
import { faultOf } from '../worker/client.ts'
import { isWaiting, mayRetry, type ArticleEntry, type Entry } from './entries.ts'
import { readFiles } from './reading.ts'

interface BatchState {
  entries: Entry[]
  /** How many drops are still being read. */
  reading: number
  tagging: boolean
  /** Set when reading ended early, so that the table lacks some of the files' rows. */
  incomplete: boolean
  secondsEach?: number
  exported: boolean
}

const EMPTY: BatchState = {
  entries: [],
  reading: 0,
  tagging: false,
  incomplete: false,
  exported: true,
}

export const useBatch = create<BatchState>(() => EMPTY)

let work = new AbortController()
/** The row that is open at the desk, and the draft that holds it. */
let opened: { index: number; id: symbol } | undefined

export async function addFiles(files: File[]): Promise<void> {
  const { signal } = work
  useBatch.setState(({ reading }) => ({ reading: reading + 1 }))
  const deliver = (more: Entry[]): void => {
    useBatch.setState(({ entries }) => ({ entries: [...entries, ...more], exported: false }))
    void tagWaiting()
  }
  const finished = await readFiles(files, deliver, signal).then(
    () => true,
    () => false,
  )
  if (signal.aborted) return
  useBatch.setState(({ reading, incomplete }) => ({
    reading: reading - 1,
    incomplete: incomplete || !finished,
  }))
}

export function cancel(): void {
  work.abort()
  work = new AbortController()
  useBatch.setState(({ reading, incomplete }) => ({
    reading: 0,
    tagging: false,
    incomplete: incomplete || reading > 0,
  }))
}

export function resume(): void {
  useBatch.setState(({ entries }) => ({
    entries: entries.map((entry) => (mayRetry(entry) ? { ...entry, fault: undefined } : entry)),
  }))
  void tagWaiting()
}

export function clearBatch(): void {
  cancel()
  opened = undefined
  useBatch.setState(EMPTY, true)
}

export function openAtDesk(index: number): void {
  const { article, tags, review } = useBatch.getState().entries[index] as ArticleEntry
  const { accepted = [], rejected = [] } = review ?? {}
  changeDraft(() => ({ ...newDraft(article), accepted, rejected }))
  useComparison.setState({ published: tags && joinTags(tags) })
  opened = { index, id: useDraft.getState().id }
  goTo('desk')
}

async function tagWaiting(): Promise<void> {
  if (useBatch.getState().tagging) return
  const { signal } = work
  useBatch.setState({ tagging: true, secondsEach: undefined })
  let [timed, since] = [-1, 0]
  for (let index = 0; index < useBatch.getState().entries.length; index++) {
    const entry = useBatch.getState().entries[index]!
    if (!isWaiting(entry)) continue
    const outcome = await engine.analyze(entry.article, { profile: await currentProfile() }).then(
      (analysis) => ({ analysis, fault: undefined }),
      (error: unknown) => ({ analysis: undefined, fault: faultOf(error) }),
    )
    if (signal.aborted) return
    if (outcome.analysis) keepPackOf(outcome.analysis)
    update(index, outcome)
    // The first row may have waited for a model, so the clock starts after it.
    if (++timed === 0) since = performance.now()
    else useBatch.setState({ secondsEach: (performance.now() - since) / 1000 / timed })
  }
  useBatch.setState({ tagging: false })
}

function update(index: number, change: Partial<ArticleEntry>): void {
  useBatch.setState(({ entries }) => ({
    entries: entries.with(index, { ...entries[index]!, ...change }),
    exported: false,
  }))
}

// Decisions made at the desk go back to the row. The text there may have been edited, so offsets do not.
useDraft.subscribe((draft, previous) => {
  const { id, accepted, rejected } = draft
  const row = opened
  if (id !== row?.id || (accepted === previous.accepted && rejected === previous.rejected)) return
  void currentResult().then((result) => {
    if (row !== opened) return
    const tags = finalTags(result, draft).map((tag) => ({ ...tag, spans: undefined }))
    update(row.index, {
      review: accepted.length + rejected.length > 0 ? { accepted, rejected, tags } : undefined,
    })
  })
})

addEventListener('beforeunload', (event) => {
  if (!useBatch.getState().exported) event.preventDefault()
})
