// Keeps out phrases that stand only in credits, teasers and share buttons.

import { isFurniture } from '../text/furniture.ts'
import type { Range } from '../text/phrases.ts'
import type { Candidate, Story } from './candidate.ts'

export function withoutFurniture<Phrase extends Candidate>(
  phrases: Phrase[],
  { tokens }: Story,
): Phrase[] {
  const sentences = new Map<number, Range>()
  tokens.forEach(({ sentence }, i) =>
    sentences.set(sentence, { from: sentences.get(sentence)?.from ?? i, to: i + 1 }),
  )
  const furniture = new Set(
    [...sentences].filter(([, range]) => isFurniture(tokens, range)).map(([sentence]) => sentence),
  )
  return phrases.filter(
    ({ ranges }) =>
      ranges.length === 0 || ranges.some(({ from }) => !furniture.has(tokens[from]!.sentence)),
  )
}
