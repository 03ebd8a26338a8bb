// Suggesting a person or an organisation that has nothing to do with the story is the worst error.

import { identityOfKeys } from '../text/phrases.ts'
import { tokenize, type Token } from '../text/tokens.ts'
import type { Scored, Story } from './candidate.ts'
import { KEYPHRASE_TYPES } from './keyphrase.ts'
import { countsOf, findTag, type KnownTags } from './known-tags/known-tags.ts'

/** A league or a party can be plain from a story that never names it. */
const SURE = 0.65
/** What is left of the score of an absent name that is not sure. */
const DOUBTFUL_SHARE = 0.3
/** A tag with a name in it, given fewer times than this without it, belongs to one past event. */
const FEWEST_ABSENCES = 10

/** Drops absent phrases that hold a name of which the story shows no sign, and doubts other names. */
export function withoutStrangers(scored: Scored[], { tokens }: Story, known: KnownTags): Scored[] {
  const inText = new Set(tokens.map(({ key }) => key))
  const capitalised = new Set(tokens.filter(({ shape }) => shape !== 'lower').map(({ key }) => key))
  const typeOf = (tag = -1): string | undefined => KEYPHRASE_TYPES[known.types[tag]!]
  // A person goes by the last part of the name, in Vietnamese as in English.
  const isStrangePerson = (keys: string[]): boolean =>
    !capitalised.has(keys.at(-1)!) && typeOf(findTag(known, identityOfKeys(keys))) === 'person'
  function isPastEvent(tag: number | undefined): boolean {
    if (tag === undefined || countsOf(known, tag).taggedAbsent >= FEWEST_ABSENCES) return false
    const words = tokenize(known.spellings[tag]!)
    const isName = ({ shape }: Token): boolean => shape === 'capitalised'
    // The first word may have its capital only for being first.
    return (
      words.slice(1).some(isName) && words.some((word) => isName(word) && !inText.has(word.key))
    )
  }

  return scored.flatMap((phrase): Scored[] => {
    const { identity, keys, ranges, score } = phrase
    if (ranges.length > 0) return [phrase]
    const ends = keys.slice(2).flatMap((_, i) => [keys.slice(i + 1), keys.slice(0, i + 2)])
    if ([keys, ...ends].some(isStrangePerson)) return []
    const tag = findTag(known, identity)
    const type = typeOf(tag)
    if (type !== 'person' && isPastEvent(tag)) return []
    if (score >= SURE || (type !== 'person' && type !== 'organisation')) return [phrase]
    return keys.some((key) => capitalised.has(key))
      ? [{ ...phrase, score: score * DOUBTFUL_SHARE }]
      : []
  })
}
