// Keeps a list from being crowded by variants of one phrase.

import { withoutAccents } from '../text/fold.ts'
import { identityPart } from '../text/phrases.ts'
import { tally } from '../text/tally.ts'
import type { Candidate, Scored } from './candidate.ts'

/** What a phrase's first variant keeps of its score. The next keeps that squared, and so on. */
const NESTED_SHARE = 0.75
const MOST_CROWDING = 3

/** Whether `inner` is a shorter run of `outer`'s tokens. */
export function contains(outer: Candidate, inner: Candidate): boolean {
  if (outer.identity.length <= inner.identity.length || !outer.identity.includes(inner.identity))
    return false
  const parts = outer.keys.map(identityPart)
  return parts.some((_, from) => {
    let run = ''
    return parts.slice(from).some((part) => (run += part) === inner.identity)
  })
}

/**
 * Best first. Editors do give a tag and a narrower one, so a nested phrase only moves down. It goes
 * if it is a better phrase reworded, or a piece that the text never has apart from that phrase.
 */
export function thinVariants(scored: Scored[]): Scored[] {
  const kept: Scored[] = []
  const variants = new Map<Scored, number>()
  const wordings = new Set<string>()
  for (const phrase of bestFirst(withoutBareSpellings(scored))) {
    const wording = phrase.keys.map(identityPart).sort().join('')
    const nested = kept.filter((better) => contains(better, phrase) || contains(phrase, better))
    if (wordings.has(wording) || nested.some((better) => isMerePiece(phrase, better))) continue
    wordings.add(wording)
    const crowding = Math.max(0, ...nested.map((better) => (variants.get(better) ?? 0) + 1))
    tally(nested, variants)
    kept.push({
      ...phrase,
      score: phrase.score * NESTED_SHARE ** Math.min(crowding, MOST_CROWDING),
    })
  }
  return bestFirst(kept)
}

/** Some outlets add unaccented tags, such as `gia vang`, for search engines. */
function withoutBareSpellings(scored: Scored[]): Scored[] {
  const accented = new Set(
    scored.flatMap(({ identity }) => {
      const bare = withoutAccents(identity)
      return bare === identity ? [] : [bare]
    }),
  )
  return scored.filter(({ identity, ranges }) => ranges.length > 0 || !accented.has(identity))
}

function isMerePiece(phrase: Candidate, better: Candidate): boolean {
  return (
    phrase.ranges.length > 0 &&
    phrase.ranges.length <= better.ranges.length &&
    contains(better, phrase)
  )
}

function bestFirst(scored: Scored[]): Scored[] {
  return scored.toSorted((a, b) => b.score - a.score)
}
