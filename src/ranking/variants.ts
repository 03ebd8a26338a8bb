// Keeps a list from being crowded by variants of one phrase.

import { identityPart } from '../text/phrases.ts'
import type { Candidate, Scored } from './candidate.ts'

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

/** Best first. */
export function thinVariants(scored: Scored[]): Scored[] {
  return scored.toSorted((a, b) => b.score - a.score)
}
