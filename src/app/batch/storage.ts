// The batch in the browser's storage. A row, its outcome and its review are separate records, so a
// change writes little, and a tab that tags a row cannot write over another tab's review of it.

import { clear, createStore, delMany, entries as allRecords, setMany } from 'idb-keyval'
import { MOST_FILE_BYTES } from '../../formats/source.ts'
import type { Draft } from '../draft/draft.ts'
import { readDraft, writeDraft } from '../draft/format.ts'
import type { ArticleEntry, Entry, Outcome, Source } from './entries.ts'

export interface Stored {
  sources: Source[]
  entries: Entry[]
  /** Set by Cancel. */
  isPaused: boolean
  /** Stands for the profile that the rows were tagged with. */
  house: string
}

type SourceRecord = Omit<Source, 'file'> & { name: string; bytes: Blob }
type Kind = 'settings' | 'source' | 'row' | 'outcome' | 'review'

/** A change to the records' shape takes a new number here, and a reader for the old. */
const DATABASE = 'keylens.batch.1'

let store: ReturnType<typeof createStore> | undefined
/** What is still to be written. Undefined removes a record. */
const pending = new Map<string, unknown>()
let writing = Promise.resolve(true)
let waiting: Promise<boolean> | undefined

export async function loadBatch(): Promise<Partial<Stored>> {
  const records = new Map(await allRecords<string, unknown>(open()))
  const ofKind = (kind: Kind): unknown[] =>
    [...records].flatMap(([key, record]) => (key.startsWith(`${kind} `) ? [record] : []))
  const entries = (ofKind('row') as Entry[]).map((row) => {
    const review = records.get(`review ${row.id}`) as string | undefined
    const outcome = records.get(`outcome ${row.id}`) as Outcome | undefined
    return { ...row, ...outcome, ...(review && { review: readDraft(review) }) }
  })
  const settings = ofKind('settings')[0] as Partial<Stored> | undefined
  const sources = (ofKind('source') as SourceRecord[]).map(({ name, bytes, ...source }) => ({
    ...source,
    file: new File([bytes], name),
  }))
  return { ...settings, sources, entries: inOrder(entries) }
}

export function inOrder(entries: Entry[]): Entry[] {
  return entries.toSorted((a, b) =>
    a.source === b.source ? a.position - b.position : a.source < b.source ? -1 : 1,
  )
}

export function saveSettings({ isPaused, house }: Stored): void {
  put('settings', '', { isPaused, house })
}

/** The bytes of a file past the limit are of no use, and may be very many. */
export function saveSource({ id, file, isRead, columns }: Source): void {
  const isRefused = file.size > MOST_FILE_BYTES
  const bytes = isRefused ? new Blob() : file
  put('source', id, { id, name: file.name, bytes, isRead: isRead || isRefused, columns })
}

export function saveRow(row: Entry): void {
  put('row', row.id, row)
}

export function saveOutcome({ id, analysis, fault, isStale }: ArticleEntry): void {
  put('outcome', id, { analysis, fault, isStale })
}

export function saveReview(id: string, review: Draft | undefined): void {
  put('review', id, review && writeDraft(review))
}

export function removeRow({ id }: Entry): void {
  for (const kind of ['row', 'outcome', 'review'] as const) put(kind, id, undefined)
}

/** Leaves alone what another tab has added meanwhile. */
export function removeBatch({ sources, entries }: Stored): void {
  for (const { id } of sources) put('source', id, undefined)
  entries.forEach(removeRow)
}

export async function eraseStored(): Promise<void> {
  await writing
  pending.clear()
  await clear(open())
}

/** Resolves to false if storage refused. What it refused is tried again with the next write. */
export function write(): Promise<boolean> {
  // Calls that come while a write waits for its turn share that write.
  waiting ??= writing = writing.then(() => {
    waiting = undefined
    return writePending()
  })
  return waiting
}

async function writePending(): Promise<boolean> {
  const records = [...pending]
  const removed = records.flatMap(([key, record]) => (record === undefined ? key : []))
  const kept = records.filter(([, record]) => record !== undefined)
  try {
    if (removed.length > 0) await delMany(removed, open())
    if (kept.length > 0) await setMany(kept, open())
  } catch {
    return false
  }
  for (const [key, record] of records) if (pending.get(key) === record) pending.delete(key)
  return true
}

function put(kind: Kind, id: string, record: unknown): void {
  pending.set(`${kind} ${id}`, record)
}

/** Not before it is needed, since this throws where storage is denied. */
function open(): ReturnType<typeof createStore> {
  return (store ??= createStore(DATABASE, 'records'))
}
