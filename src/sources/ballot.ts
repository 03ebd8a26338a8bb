// Counts votes for stretches of the article, each phrase's occurrences together.

import { keysAt, type Story } from '../story/story.ts'
import type { Range } from '../text/phrases.ts'

export interface Ballot {
  cast(range: Range, weight: number): void
  /** The keys of those with the most votes. */
  leaders(count: number): string[][]
}

export function ballot(story: Story): Ballot {
  const { tokens, parts } = story
  const votes = new Map<string, { range: Range; weight: number }>()
  return {
    cast(range, weight) {
      if (tokens[range.from]!.shape === 'symbol' || tokens[range.to - 1]!.shape === 'symbol') return
      let identity = ''
      for (let i = range.from; i < range.to; i++) identity += parts[i]
      const before = votes.get(identity)
      if (before) before.weight += weight
      else votes.set(identity, { range, weight })
    },
    leaders: (count) =>
      [...votes.values()]
        .sort((a, b) => b.weight - a.weight)
        .slice(0, count)
        .map(({ range }) => keysAt(story, range)),
  }
}
