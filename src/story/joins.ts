// Names with punctuation between their words: 埃隆·马斯克, Johnson & Johnson, Cam Lộ - La Sơn.

import { isCapital } from '../tagger/casing.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import { tally } from '../text/tally.ts'

/** Marks each such sign and the token after it. */
export function markJoins(tokens: readonly TaggedToken[]): Uint8Array {
  const joins = new Uint8Array(tokens.length)
  const around = (at: number): string => `${tokens[at - 1]!.key} ${tokens[at + 1]!.key}`
  const dashes: number[] = []
  for (let at = 1; at + 1 < tokens.length; at++) {
    const [before, { key }, after] = [tokens[at - 1]!, tokens[at]!, tokens[at + 1]!]
    if (before.sentence !== after.sentence) continue
    const partsNames = isCapital(before.shape) && isCapital(after.shape)
    const isTight = before.end + 1 === after.start && before.shape + after.shape === 'lowerlower'
    if ((key === '&' && partsNames) || (key === '·' && isTight)) joins.fill(1, at, at + 2)
    if (key === '-' && partsNames) dashes.push(at)
  }
  // A dash also follows a dateline and parts two clauses, but then it does not recur.
  const uses = tally(dashes.map(around))
  for (const at of dashes) if (uses.get(around(at))! > 1) joins.fill(1, at, at + 2)
  return joins
}
