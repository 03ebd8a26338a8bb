// The generator's phrases as candidates. On their own they are the `generator` method.

import type { Generation } from '../generator/generate.ts'
import { isWellFormed, locate, withoutClosingQuote, type Scored, type Story } from './candidate.ts'

export function generatedPhrases(story: Story, { proposals }: Generation): Scored[] {
  return [...proposals].flatMap(([identity, proposal]): Scored[] => {
    const keys = withoutClosingQuote(proposal.keys)
    if (!isWellFormed(keys)) return []
    const ranges = locate(story, identity, keys)
    if (ranges.length === 0 && stutters(keys)) return []
    return [{ identity, keys, ranges, sources: ['generator'], score: proposal.probability }]
  })
}

/** A decoder's typical slip: a token written twice, or punctuation strung between words. */
function stutters(keys: string[]): boolean {
  return new Set(keys).size < keys.length || keys.some((key) => /^[,:"']$/.test(key))
}
