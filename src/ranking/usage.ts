// What the models know about phrases apart from any article: how they are spelled and what they name.

import type { Vocabulary } from '../generator/vocabulary.ts'
import { identityOfKeys } from '../text/phrases.ts'
import { KEYPHRASE_TYPES, type KeyphraseType } from './keyphrase.ts'
import { countsOf, findTag, type KnownTags } from './known-tags/known-tags.ts'

export interface Usage {
  /** The usual spelling of a run of tokens. */
  spelling: (keys: string[]) => string | undefined
  /** Undefined where the archive has not seen enough of the phrase to say. */
  type: (identity: string) => KeyphraseType | undefined
}

const FEWEST_FOR_TOPIC = 6

export const NO_USAGE: Usage = { spelling: () => undefined, type: () => undefined }

export function usageOf({ ids, spellings }: Vocabulary, known: KnownTags | undefined): Usage {
  const tagOf = (identity: string): number => (known && findTag(known, identity)) ?? -1
  return {
    spelling: (keys) =>
      known?.spellings[tagOf(identityOfKeys(keys))] ?? spellings[ids.get(keys.join(' ')) ?? -1],
    type: (identity) => known && typeOfTag(known, findTag(known, identity)),
  }
}

/** The tagger misses names more often than it invents them, so a topic takes more proof. */
function typeOfTag(known: KnownTags, tag: number | undefined): KeyphraseType | undefined {
  if (tag === undefined) return undefined
  const type = KEYPHRASE_TYPES[known.types[tag]!]
  const { taggedOpening, taggedBody } = countsOf(known, tag)
  return type !== 'topic' || taggedOpening + taggedBody >= FEWEST_FOR_TOPIC ? type : undefined
}
