// Reads the batch's files, then tags their articles with the desk's engine and helpers. The work
// goes on while another page is open, and takes up where it was after Cancel or a reload.

import type { Profile } from '../../engine/api.ts'
import type { ColumnChoice } from '../../formats/read.ts'
import { MOST_FILE_BYTES } from '../../formats/source.ts'
import { joinTags } from '../../formats/tag-list.ts'
import { engine } from '../analysis/store.ts'
import { compareWith } from '../compare/store.ts'
import { newDraft, newId } from '../draft/draft.ts'
import { amendDraft, forgetHistory, openStory, useDraft } from '../draft/store.ts'
import { forgetStories, latestFirst, storyOf } from '../draft/stories.ts'
import { keepPackOf } from '../offline/store.ts'
import { currentProfile } from '../profile/store.ts'
import { goTo } from '../shell/route.ts'
import { faultOf } from '../worker/client.ts'
import { createHelpers } from '../worker/helpers.ts'
import { createCrew, type Crew } from './crew.ts'
import { articleOf, isDue, isUnclear, mayRetry } from './entries.ts'
import type { ArticleEntry, Entry, Outcome, ReadRow, Source, UnclearEntry } from './entries.ts'
import { readFiles } from './reading.ts'
import { eraseStored } from './storage.ts'
import { addEntries, batchLoaded, changeOutcomes, emptyTable, putSources } from './table.ts'
import { removeEntries, setOutcome, setSettings, useBatch } from './table.ts'

/** More rows than a sheet can have. */
const SHEET_ROWS = 2 ** 21
const ROWS_BETWEEN_COUNTS = 10

let work = new AbortController()

export async function addFiles(files: File[]): Promise<void> {
  const { signal } = work
  await batchLoaded
  const copies = await Promise.all(files.map(copyOf))
  putSources(copies.map((file) => ({ id: newId(), file, isRead: false })))
  if (!signal.aborted) await resume()
}

/** Reads again each file that has this table's headers. Its other rows stay, with their reviews. */
export async function chooseColumns(table: UnclearEntry, columns: ColumnChoice): Promise<void> {
  const { sources, entries } = useBatch.getState()
  const headerOf = ({ choices }: UnclearEntry): string => choices.map(({ name }) => name).join('\n')
  const alike = entries.filter(isUnclear).filter((entry) => headerOf(entry) === headerOf(table))
  const ids = new Set(alike.map(({ source }) => source))
  removeEntries((entry) => ids.has(entry.source) && isUnclear(entry))
  putSources(
    sources
      .filter(({ id }) => ids.has(id))
      .map((source) => ({ ...source, columns, isRead: false })),
  )
  await resume()
}

export function cancel(): void {
  work.abort()
  work = new AbortController()
  useBatch.setState({ reading: false, tagging: false })
  setSettings({ isPaused: true })
}

export async function resume(): Promise<void> {
  setSettings({ isPaused: false })
  changeOutcomes((entry) => (mayRetry(entry) ? { fault: undefined } : undefined))
  await catchUp()
}

/** Does what is due. After Cancel, that is only the rows that were tagged or reviewed before. */
export async function catchUp(): Promise<void> {
  await batchLoaded
  const house = houseOf(await currentProfile())
  if (house !== useBatch.getState().house) {
    changeOutcomes(({ analysis }) => analysis && { isStale: true })
    setSettings({ house })
  }
  await Promise.all([readRest(), tagDue()])
}

export function clearBatch(): void {
  cancel()
  emptyTable()
  if (useDraft.getState().row) amendDraft(() => ({ row: undefined }))
  forgetHistory(({ row }) => row !== undefined)
  forgetStories(latestFirst().flatMap(({ id, row }) => (row ? id : [])))
}

export async function eraseBatch(): Promise<void> {
  await batchLoaded
  clearBatch()
  await eraseStored().catch(() => undefined) // where storage is denied, it holds nothing
}

export function openAtDesk({ id, file, number, article, tags, review }: ArticleEntry): void {
  openStory(storyOf(id) ?? review ?? { ...newDraft(article), id, row: { file, number } })
  compareWith({ published: tags && joinTags(tags) })
  goTo('desk')
}

/** The reader reports a file that is too large, and one that has no bytes to give. */
async function copyOf(file: File): Promise<File> {
  if (file.size > MOST_FILE_BYTES) return file
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0))
  return new File([bytes], file.name, { type: file.type })
}

/** What of a profile changes a row's tags. Decisions on single tags only nudge later rankings. */
function houseOf(profile: Profile | undefined): string {
  if (!profile) return ''
  const { rules, learned } = profile
  return JSON.stringify([
    { ...rules, verdicts: [] },
    learned?.archives.map(({ articles, trial }) => [articles, trial]),
  ])
}

async function readRest(): Promise<void> {
  const { signal } = work
  const { sources, reading, isPaused } = useBatch.getState()
  const unread = sources.filter(({ isRead }) => !isRead)
  if (reading || isPaused || unread.length === 0) return
  useBatch.setState({ reading: true })
  const tagging: Promise<void>[] = []
  const place = placerFor(unread)
  const deliver = (rows: ReadRow[]): void => {
    addEntries(rows.flatMap(place))
    tagging.push(tagDue())
  }
  const files = unread.map(({ file }) => file)
  const columns = unread.map((source) => source.columns)
  const isRead = await readFiles(files, deliver, signal, columns).then(
    () => true,
    () => false,
  )
  if (signal.aborted) return
  useBatch.setState({ reading: false })
  if (isRead) putSources(unread.map((source) => ({ ...source, isRead })))
  await Promise.all([isRead && readRest(), ...tagging])
}

/** Gives each row its place, and drops those that an interrupted reading has already delivered. */
function placerFor(sources: Source[]): (row: ReadRow) => Entry[] {
  const held = new Set(useBatch.getState().entries.map(({ id }) => id))
  const counts = sources.map((): number[] => [])
  return ({ fileIndex, ...row }) => {
    // Each sheet counts on its own, so that choosing one's columns moves no row of another.
    const tab = row.table?.sheet?.index ?? 0
    const count = counts[fileIndex]![tab] ?? 0
    counts[fileIndex]![tab] = count + 1
    const [source, position] = [sources[fileIndex]!.id, tab * SHEET_ROWS + count]
    const id = `${source}.${position}`
    return held.has(id) ? [] : [{ ...row, id, source, position }]
  }
}

async function tagDue(): Promise<void> {
  if (useBatch.getState().tagging) return
  const { signal } = work
  useBatch.setState({ tagging: true, secondsEach: undefined })
  const crew = createCrew(engine, createHelpers)
  const inHand = new Map<string, Promise<void>>()
  let [timed, since] = [-1, 0]

  async function tagRow(index: number): Promise<void> {
    const entry = useBatch.getState().entries[index] as ArticleEntry
    const { house } = useBatch.getState()
    const outcome = await analyze(crew, entry, signal)
    inHand.delete(entry.id)
    if (signal.aborted) return
    // The row or the profile may have changed meanwhile.
    const latest = useBatch.getState()
    if (latest.entries[index] === entry && latest.house === house) setOutcome(index, outcome)
    // The first row may have waited for a model, so the clock starts after it.
    if (++timed === 0) since = performance.now()
    else useBatch.setState({ secondsEach: (performance.now() - since) / 1000 / timed })
    if (timed % ROWS_BETWEEN_COUNTS === 0) crew.expect(latest.entries.filter(isDue).length)
  }

  for (let from = 0; !signal.aborted;) {
    const index = inHand.size < crew.atOnce ? nextDue(from, inHand) : -1
    if (index >= 0) inHand.set(useBatch.getState().entries[index]!.id, tagRow((from = index)))
    else if (inHand.size > 0) await Promise.race(inHand.values())
    else break
  }
  crew.dismiss()
  if (!signal.aborted) useBatch.setState({ tagging: false })
}

/** From this row on, then from the top. */
function nextDue(from: number, inHand: ReadonlyMap<string, unknown>): number {
  const { entries, isPaused } = useBatch.getState()
  for (let step = 0; step < entries.length; step++) {
    const index = (from + step) % entries.length
    const entry = entries[index]!
    if (inHand.has(entry.id)) continue
    if (isDue(entry) && (!isPaused || entry.analysis || entry.review)) return index
  }
  return -1
}

async function analyze(crew: Crew, entry: ArticleEntry, signal: AbortSignal): Promise<Outcome> {
  const options = { language: entry.review?.language ?? undefined, profile: await currentProfile() }
  try {
    const analysis = await crew.analyze(articleOf(entry), { ...options, signal })
    keepPackOf(analysis)
    return { analysis, fault: undefined, isStale: false }
  } catch (error) {
    // Tags from before a change of profile are better than none.
    return entry.analysis ? { isStale: false } : { fault: faultOf(error) }
  }
}
