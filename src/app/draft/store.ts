// The open story and the desk's history. A step remembers what it changed, so undoing a decision
// leaves later typing alone, and undoing a switch reopens the other story as it now stands. No step
// puts one story in another's place. Plain typing is left to the text boxes' own undo.

import { create } from 'zustand'
import type { Article } from '../../engine/api.ts'
import { FIELDS } from '../../text/article.ts'
import { SAMPLES } from '../samples/samples.ts'
import { newDraft, newId, now, type Draft } from './draft.ts'
import { withBodyBack } from './replacing.ts'
import { forgetStories, keepStory, storyOf, trimStories } from './stories.ts'

export type Direction = 'undo' | 'redo'

/** What travelling takes the desk from, and to. */
interface Step {
  from: Draft
  to: Draft
}

const MOST_STEPS = 200
const CHOICES = ['language', 'accepted', 'rejected', 'section'] as const

export const useDraft = create<Draft>(() => newDraft(SAMPLES[0]!.article, true))
export const useHistory = create<Record<Direction, Step[]>>(() => ({ undo: [], redo: [] }))

/** A change that Undo takes back. A decision also shows that she is staying with this story. */
export function changeDraft(change: (draft: Draft) => Partial<Draft>): void {
  const draft = useDraft.getState()
  const changed = { ...draft, ...change(draft) }
  if (changed.article === draft.article && choicesChanged(draft, changed).length === 0) return
  const stays = changed.article === draft.article && changed.article.body.trim() !== ''
  step(stays ? { ...changed, whole: undefined } : changed)
}

/** A change that is no step of its own, such as typing. */
export function amendDraft(change: (draft: Draft) => Partial<Draft>): void {
  const draft = useDraft.getState()
  show({ ...draft, ...change(draft) })
}

/** A change that completes the last step, and is undone with it. */
export function extendStep(change: (draft: Draft) => Partial<Draft>): void {
  amendDraft(change)
  const from = useDraft.getState()
  useHistory.setState(({ undo }) => ({ undo: undo.with(-1, { ...undo.at(-1)!, from }) }))
}

export function openArticle(article: Article, isSample = false): void {
  step(newDraft(article, isSample))
}

/** `left` is what to keep of the story that was open, if not all as it stands. */
export function openStory(story: Draft, left = useDraft.getState()): void {
  if (story.id === left.id) return
  keepStory({ ...left, usedAt: now(left.usedAt) })
  step(withBodyBack(story), left)
}

/** Undo brings it back, until the page is closed. */
export function deleteStory(story: Draft): void {
  if (story.id === useDraft.getState().id) openArticle({})
  else record({ from: useDraft.getState(), to: story })
  forgetStories([story.id])
}

export function travel(direction: Direction): void {
  const { from, to } = useHistory.getState()[direction].at(-1) ?? {}
  if (!from || !to) return
  const current = useDraft.getState()
  const story = storyOf(to.id) ?? lastVersionOf(to.id)
  const arrived = show(from.id === to.id ? reverted(story, { from, to }) : withBodyBack(story))
  const back = { from: arrived, to: from.id === to.id ? story : current }
  const opposite = direction === 'undo' ? 'redo' : 'undo'
  useHistory.setState((history) => ({
    [direction]: history[direction].slice(0, -1),
    [opposite]: [...history[opposite], back],
  }))
}

/** Whether the next step that way made the text as it stands, so that no typing comes before it. */
export function textIsNext(direction: Direction): boolean {
  const { from, to } = useHistory.getState()[direction].at(-1) ?? {}
  if (!from || !to) return false
  const isUntouched = fieldsChanged(from, useDraft.getState()).length === 0
  return isUntouched && (from.id !== to.id || fieldsChanged(from, to).length > 0)
}

/** Forgets the steps that lead to or from such stories; by default, all. */
export function forgetHistory(isGone: (story: Draft) => boolean = () => true): void {
  const rest = (steps: Step[]): Step[] => steps.filter(({ from, to }) => ![from, to].some(isGone))
  useHistory.setState(({ undo, redo }) => ({ undo: rest(undo), redo: rest(redo) }))
}

/** Of a story that has left the list, but that a step leads to. */
function lastVersionOf(id: string): Draft {
  const steps = Object.values(useHistory.getState()).flat()
  const versions = steps.flatMap(({ from, to }) => [from, to]).filter((story) => story.id === id)
  return versions.reduce((latest, story) => (story.usedAt >= latest.usedAt ? story : latest))
}

function step(next: Draft, left = useDraft.getState()): void {
  record({ from: show(next), to: left })
}

function record(taken: Step): void {
  useHistory.setState(({ undo }) => ({ undo: [...undo, taken].slice(-MOST_STEPS), redo: [] }))
}

function show(next: Draft): Draft {
  const draft = { ...next, usedAt: now(next.usedAt) }
  const isOther = draft.id !== useDraft.getState().id
  keepStory(draft)
  if (isOther) trimStories(draft.id)
  useDraft.setState(draft, true)
  return draft
}

/** Where this takes back words that were typed after the step, the story is first kept as a copy. */
function reverted(story: Draft, { from, to }: Step): Draft {
  const fields = fieldsChanged(from, to)
  const isTypedIn = fields.some((field) =>
    [from, to].every(({ article }) => article[field] !== story.article[field]),
  )
  if (isTypedIn) keepStory({ ...story, id: newId(), row: undefined })
  const choices = Object.fromEntries(choicesChanged(from, to).map((key) => [key, to[key]]))
  if (fields.length === 0) return { ...story, ...choices }
  const texts = Object.fromEntries(fields.map((field) => [field, to.article[field]]))
  const article = { ...story.article, ...texts }
  const sampleFields = to.sampleFields.filter((field) => article[field] === to.article[field])
  return { ...story, ...choices, article, sampleFields, whole: to.whole }
}

function fieldsChanged(a: Draft, b: Draft): (typeof FIELDS)[number][] {
  return FIELDS.filter((field) => a.article[field] !== b.article[field])
}

function choicesChanged(a: Draft, b: Draft): (typeof CHOICES)[number][] {
  return CHOICES.filter((key) => a[key] !== b[key])
}
