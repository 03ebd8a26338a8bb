// A story calls one person by several names, and a list needs only the best of them.

import type { Scored, Story } from './candidate.ts'
import { showsCase } from './spelling.ts'

interface Mention {
  phrase: Scored
  /** Its keys, each after a space. */
  name: string
  hasTitle: boolean
}

/** Drops Obama and President Obama where Barack Obama scores higher. Michelle Obama stays. */
export function oneNameEach(scored: Scored[], story: Story): Scored[] {
  const mentions = scored.flatMap((phrase) => mentionOf(phrase, story) ?? [])
  const names = mentions.filter(({ hasTitle }) => !hasTitle)
  const repeats = new Set(
    mentions
      .filter(({ phrase, name }) =>
        names.some((other) => other.phrase.score > phrase.score && other.name.endsWith(name)),
      )
      .map(({ phrase }) => phrase),
  )
  return scored.filter((phrase) => !repeats.has(phrase))
}

/** Undefined unless the phrase is a person's name, alone or after a capitalised title. */
function mentionOf(phrase: Scored, story: Story): Mention | undefined {
  // Headlines are tagged worst, and they come first.
  const range = phrase.ranges.at(-1)
  if (!range) return undefined
  const words = story.tokens.slice(range.from, range.to)
  const start = words.findIndex(({ entity }) => entity.endsWith('PER'))
  if (start < 0 || words.slice(start + 1).some(({ entity }) => entity !== 'I-PER')) return undefined
  const hasTitle = start > 0
  if (hasTitle && (words[0]!.shape === 'lower' || !showsCase(story, range))) return undefined
  const name = words.slice(start).map(({ key }) => ` ${key}`)
  return { phrase, name: name.join(''), hasTitle }
}
