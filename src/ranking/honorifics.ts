// A tag names a person without rank or form of address.

import type { Reader } from '../languages/language.ts'
import { isPresent, toCandidate, type Named } from '../story/candidate.ts'
import { keysAt, type Story } from '../story/story.ts'
import { identityOfKeys, type Range } from '../text/phrases.ts'

const lists = new WeakMap<Reader, ReadonlySet<string>>()

export function isHonorific({ reader }: Story, keys: readonly string[]): boolean {
  if (!lists.has(reader)) {
    const honorifics = reader.language.honorifics.split(',')
    lists.set(
      reader,
      new Set(honorifics.map((each) => identityOfKeys(reader.keysOf(each), String))),
    )
  }
  return lists.get(reader)!.has(identityOfKeys(keys, String))
}

/** Kim Sang-sik for HLV Kim Sang-sik, but Tổng thống Mỹ and General Motors as they are. */
export function withoutHonorific<Phrase extends Named>(
  story: Story,
  phrase: Phrase,
  name: (candidate: Phrase) => Phrase,
  isPlace: (keys: readonly string[]) => boolean,
): Phrase {
  const { keys, type, ranges } = phrase
  const tokens = story.tokens.slice(ranges.at(-1)?.from ?? 0, ranges.at(-1)?.to ?? 0)
  // The Anh of Anh Tú is no form of address.
  const isWithinName = (at: number): boolean =>
    tokens[at]?.entity === 'I-PER' && tokens[at - 1]!.shape === 'capitalised'
  // Only before a person may more words stand ahead of the rank: Assam CM Himanta Sarma.
  const followsRank = (at: number): boolean =>
    keys
      .slice(0, type === 'person' ? at : 1)
      .some((_, from) => isHonorific(story, keys.slice(from, at)))
  // The rank may stand outside the phrase, and its country inside: Tổng thống Bulgaria Rumen Radev.
  const followsCountry = (at: number): boolean =>
    type === 'person' &&
    keys.length - at > 1 &&
    isPlace(keys.slice(0, at)) &&
    ranges.some((range) => hasRankBefore(story, range))
  const at = keys.findLastIndex(
    (_, each) => each > 0 && (followsCountry(each) || (followsRank(each) && !isWithinName(each))),
  )
  const rest = at > 0 ? toCandidate(story, keys.slice(at), 'article') : undefined
  const named = rest && isPresent(rest) && name({ ...phrase, ...rest, sources: phrase.sources })
  return named && named.type === 'person' && type !== 'organisation' ? named : phrase
}

/** A word such as "of" may stand between. */
function hasRankBefore(story: Story, { from }: Range): boolean {
  return [from, from - 1].some((to) =>
    [1, 2].some(
      (length) => to >= length && isHonorific(story, keysAt(story, { from: to - length, to })),
    ),
  )
}
