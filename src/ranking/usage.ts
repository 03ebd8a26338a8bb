// What the models know about phrases apart from any article: how they are spelled and what they name.

import type { Vocabulary } from '../generator/vocabulary.ts'
import { identityOfKeys } from '../text/phrases.ts'
import { KEYPHRASE_TYPES, type KeyphraseType } from './keyphrase.ts'
import { findTag, type KnownTags } from './known-tags/known-tags.ts'

export interface Usage {
  /** The usual spelling of a run of tokens. */
  spelling: (keys: string[]) => string | undefined
  type: (identity: string) => KeyphraseType | undefined
}

export const NO_USAGE: Usage = { spelling: () => undefined, type: () => undefined }

export function usageOf({ ids, spellings }: Vocabulary, known: KnownTags | undefined): Usage {
  const tagOf = (identity: string): number => (known && findTag(known, identity)) ?? -1
  return {
    spelling: (keys) =>
      known?.spellings[tagOf(identityOfKeys(keys))] ?? spellings[ids.get(keys.join(' ')) ?? -1],
    type: (identity) => KEYPHRASE_TYPES[known?.types[tagOf(identity)] ?? -1],
  }
}
