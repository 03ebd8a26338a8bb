// Plain counting: where a phrase and its words stand, how often, and beside what. It offers nothing.

import type { Story } from '../story/story.ts'
import type { Field } from '../text/article.ts'
import { examined, most, ofCount, oneHot, share, total } from './scale.ts'
import type { Evidence, Findings } from './source.ts'

const LENGTHS = 6
/** In tokens. */
const OPENING = 100
/** Past these, a phrase is simply late and an article simply long. */
const FAR = { tokens: 500, sentences: 20, length: 1500 }

export function statistics({ story }: Evidence): Findings {
  const { tokens } = story
  const told = story.parts.filter((_, at) => !story.asides[at])
  const followers = new Map<string, (string | undefined)[]>()
  told.forEach((part, at) => {
    const others = followers.get(part)
    if (others) others.push(told[at + 1])
    else followers.set(part, [told[at + 1]])
  })
  const title = new Set(story.parts.filter((_, at) => tokens[at]!.field === 'title'))
  const opening = new Set(told.slice(0, OPENING))
  const length = Math.min(told.length, FAR.length)
  const countOf = (part: string): number => followers.get(part)?.length ?? 0
  const pairCount = (part: string, next: string): number =>
    followers.get(part)?.filter((other) => other === next).length ?? 0
  return {
    offers: {},
    describe({ parts, keys, ranges }) {
      const [first, last] = [ranges[0]?.from ?? 0, ranges.at(-1)?.from ?? 0]
      const inField = (field: Field): boolean =>
        ranges.some(({ from }) => tokens[from]!.field === field)
      const pairCounts = parts.slice(1).map((part, i) => pairCount(parts[i]!, part))
      const counts = parts.map(countOf)
      const some = examined(ranges)
      return {
        present: ranges.length > 0,
        length: oneHot(Math.min(parts.length, LENGTHS) - 1, LENGTHS),
        hasDigit: keys.some((key) => /\d/.test(key)),
        count: ofCount(ranges.length),
        once: ranges.length === 1,
        density: ofCount((ranges.length * 500) / (length + 100)),
        inTitle: inField('title'),
        opensTitle: ranges[0]?.from === 0,
        inBody: inField('body') || inField('lead'),
        inOpening: ofCount(ranges.filter(({ from }) => from < OPENING).length),
        firstPlace: ofCount(Math.min(first, FAR.tokens)) / 2,
        firstSentence: ofCount(Math.min(ranges[0] ? tokens[first]!.sentence : 0, FAR.sentences)),
        firstShare: first / tokens.length,
        spread: (last - first) / tokens.length,
        freeBefore: freedom(
          story,
          some.map(({ from }) => from - 1),
        ),
        freeAfter: freedom(
          story,
          some.map(({ to }) => to),
        ),
        // A story names its subject in full once, and by one of its words from then on.
        firstWordCount: ofCount(counts[0] ?? 0),
        lastWordCount: ofCount(counts.at(-1) ?? 0),
        rarestWordCount: ofCount(Math.min(...counts)),
        commonestWordCount: ofCount(most(counts, Number)),
        meanPairCount: ofCount(total(pairCounts, Number) / (pairCounts.length || 1)),
        commonestPairCount: ofCount(most(pairCounts, Number)),
        pairsInText: share(pairCounts, Boolean),
        wordsInText: share(counts, Boolean),
        wordsInTitle: share(parts, (part) => title.has(part)),
        lastWordInTitle: title.has(parts.at(-1)!),
        wordsInOpening: share(parts, (part) => opening.has(part)),
        articleLength: ofCount(length) - 3,
        hasTitle: title.size > 0,
      }
    },
  }
}

/** How many different tokens stand in these places. Punctuation is a new one each time. */
function freedom({ tokens }: Story, places: number[]): number {
  const neighbours = places.map((at) =>
    !tokens[at] || tokens[at].shape === 'symbol' ? at : tokens[at].key,
  )
  return ofCount(new Set(neighbours).size)
}
