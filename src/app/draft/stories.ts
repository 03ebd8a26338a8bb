// The recent stories on this device. The open one is among them from its first change.

import { create } from 'zustand'
import { holdsWork, type Draft } from './draft.ts'

export const MOST_STORIES = 100
/** The batch keeps its own reviews, and going through it must not push other stories out. */
const MOST_ROWS = 10

export const useStories = create<Readonly<Record<string, Draft>>>(() => ({}))

export function storyOf(id: string): Draft | undefined {
  return useStories.getState()[id]
}

export function latestFirst(stories = useStories.getState()): Draft[] {
  return Object.values(stories).sort((a, b) => b.usedAt - a.usedAt)
}

export function keepStory(story: Draft): void {
  useStories.setState({ [story.id]: story })
}

export function forgetStories(ids: readonly string[]): void {
  const kept = Object.entries(useStories.getState()).filter(([id]) => !ids.includes(id))
  useStories.setState(Object.fromEntries(kept), true)
}

/** Drops the stories that hold no work, and those past the limits. */
export function trimStories(openId: string): void {
  const worth = latestFirst().filter((story) => story.id === openId || holdsWork(story))
  const kept = new Set([
    ...worth.filter(({ row }) => !row).slice(0, MOST_STORIES),
    ...worth.filter(({ row }) => row).slice(0, MOST_ROWS),
  ])
  forgetStories(latestFirst().flatMap((story) => (kept.has(story) ? [] : story.id)))
}
