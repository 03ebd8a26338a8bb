// What the tagger takes a phrase for: a person, a place, an organisation, or else a topic.

import type { TaggedToken } from '../tagger/labels.ts'
import type { Range } from '../text/phrases.ts'
import { addTo, winner } from '../text/tally.ts'
import type { KeyphraseType } from '../text/standard.ts'

const TYPE_OF_ENTITY: Record<string, KeyphraseType> = {
  PER: 'person',
  LOC: 'place',
  ORG: 'organisation',
}

/** The type that most occurrences have. An occurrence has one if all of it lies in one kind of name. */
export function typeOfRanges(
  tokens: readonly TaggedToken[],
  ranges: readonly Range[],
): KeyphraseType {
  const votes = new Map<KeyphraseType, number>([['topic', 0]])
  for (const { from, to } of ranges) {
    const words = tokens.slice(from, to).filter(({ shape }) => shape !== 'symbol')
    const [entity, ...others] = new Set(words.map(({ entity }) => entity.slice(2)))
    const type = (others.length === 0 && TYPE_OF_ENTITY[entity!]) || 'topic'
    // The tagger misses names more often than it invents them.
    addTo(votes, type, type === 'topic' ? 0.5 : 1)
  }
  return winner(votes)!
}
