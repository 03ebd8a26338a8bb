// A story may open on a bare claim only to knock it down, in words that no list holds. So the
// burden of proof is turned round: the claim stands alone only if the text shows that it may.

import type { Range } from '../text/phrases.ts'
import { clauseAt, isContent, isIn, sentenceAt, textOf } from './clauses.ts'
import { CHECKS, CONTINUES, DENIES, MATTER_OF_FACT, REPORTED, type Kind } from './cues.ts'
import type { Qualifier } from './qualifiers.ts'
import type { Word } from './words.ts'

/** In characters. A longer sentence tells a story of its own. */
const LONGEST_CLAIM = 50
/** In characters. A story that runs on this far with no turn is not knocking its claim down. */
const STEADY_RUN = 80
/** A sequel that repeats this many of a claim's words is enlarging on it. */
const RESTATED_WORDS = 4

/** What follows a bare opening claim: the next sentence or, if there is none, the closing clause. */
export function sequelOf(words: readonly Word[], cued: readonly Qualifier[]): Qualifier[] {
  const stop = words.findIndex(({ key }) => /^[。!?]$/.test(key))
  const first = { from: 0, to: stop < 0 ? words.length : sentenceAt(words, stop).to }
  const sequel =
    first.to < words.length
      ? sentenceAt(words, first.to)
      : clauseAt(words, Math.max(0, words.findLastIndex(isContent)))
  const claim = { from: 0, to: sequel.from }
  if (standsAlone(words, claim, sequel, cued)) return []

  const bearing = { reach: 'story', scope: claim } as const
  const at = words.findIndex(({ key }, place) => isIn(sequel, place) && DENIES.test(key))
  if (at < 0) return [{ ...bearing, kind: 'sequel', cue: sequel, clause: sequel }]
  const cue = { from: at, to: at + 1 }
  return [{ ...bearing, kind: 'verdict', cue, clause: clauseAt(words, at) }]
}

function standsAlone(
  words: readonly Word[],
  claim: Range,
  sequel: Range,
  cued: readonly Qualifier[],
): boolean {
  const text = textOf(words, claim)
  const has = (range: Range, ...kinds: Kind[]): boolean =>
    cued.some(({ kind, cue }) => kinds.includes(kind) && isIn(range, cue.from))
  const next = textOf(words, sequel)
  const turns = has(sequel, 'negation', 'contrast')
  if (text.length > LONGEST_CLAIM) return !(turns && has(claim, 'hearsay'))
  if (has(claim, 'hearsay') || CHECKS.test(next)) return false
  if (REPORTED.test(text)) return true
  if (turns) return false

  const rest = { from: sequel.from, to: words.length }
  const runsOn = textOf(words, rest).length > STEADY_RUN && !has(rest, 'negation', 'contrast')
  const restated = words
    .slice(claim.from, claim.to)
    .filter((word) => isContent(word) && word.key.length > 1 && next.includes(word.key))
  return (
    has(clauseAt(words, 0), 'hedge', 'condition') ||
    MATTER_OF_FACT.test(text) ||
    CONTINUES.test(next) ||
    next.length > LONGEST_CLAIM ||
    runsOn ||
    restated.length >= RESTATED_WORDS
  )
}
