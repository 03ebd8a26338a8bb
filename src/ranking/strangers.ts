// Suggesting a person or an organisation that has nothing to do with the story is the worst error.

import { identityOfKeys } from '../text/phrases.ts'
import type { Scored, Story } from './candidate.ts'
import { KEYPHRASE_TYPES } from './keyphrase.ts'
import { findTag, type KnownTags } from './known-tags/known-tags.ts'

/** A league or a party can be plain from a story that never names it. */
const SURE = 0.5

/** Drops absent phrases that hold a name of which the story shows no sign. */
export function withoutStrangers(scored: Scored[], { tokens }: Story, known: KnownTags): Scored[] {
  const capitalised = new Set(tokens.filter(({ shape }) => shape !== 'lower').map(({ key }) => key))
  const typeOf = (keys: string[]): string | undefined =>
    KEYPHRASE_TYPES[known.types[findTag(known, identityOfKeys(keys)) ?? -1]!]
  // A person goes by the last part of the name, in Vietnamese as in English.
  const isStrangePerson = (keys: string[]): boolean =>
    !capitalised.has(keys.at(-1)!) && typeOf(keys) === 'person'

  return scored.filter(({ keys, ranges, score }) => {
    if (ranges.length > 0) return true
    if (typeOf(keys) === 'organisation' && score < SURE)
      return keys.some((key) => capitalised.has(key))
    const ends = keys.flatMap((_, i) =>
      i > 0 && i < keys.length - 1 ? [keys.slice(i), keys.slice(0, i + 1)] : [],
    )
    return ![keys, ...ends].some(isStrangePerson)
  })
}
