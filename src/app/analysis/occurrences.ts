// Where a tag stands in the analysed article, be it the engine's or the editor's own.

import type { Keyphrase, KeyphraseType, Span } from '../../engine/api.ts'
import { tokenKey } from '../../text/fold.ts'
import { phraseFinder, phraseIdentity, spanOf, type Range } from '../../text/phrases.ts'
import { sameTag } from '../draft/draft.ts'
import type { Result } from './store.ts'

const ENTITY_TYPES: Record<string, KeyphraseType> = {
  'B-PER': 'person',
  'B-LOC': 'place',
  'B-ORG': 'organisation',
}

const finders = new WeakMap<Result, (identity: string) => Range[]>()

export function keyphraseOf(result: Result, text: string): Keyphrase | undefined {
  return result.keyphrases.find((phrase) => sameTag(phrase.text, text))
}

export function spansOf(result: Result, text: string): Span[] {
  return (
    keyphraseOf(result, text)?.spans ??
    rangesOf(result, text).map((range) => spanOf(result.tokens, range))
  )
}

/** A tag of the editor's own is a name when the tagger found that name in the article. */
export function typeOf(result: Result | undefined, text: string): KeyphraseType {
  if (!result) return 'topic'
  const name = rangesOf(result, text).find(({ from, to }) =>
    result.tokens.slice(from, to).every(({ entity }) => entity !== 'O'),
  )
  const named = name && ENTITY_TYPES[result.tokens[name.from]!.entity]
  return keyphraseOf(result, text)?.type ?? named ?? 'topic'
}

function rangesOf(result: Result, text: string): Range[] {
  if (!finders.has(result)) {
    // The tagger's keys for traditional Chinese are simplified, but a tag is as the text has it.
    const asTyped = result.tokens.map((token) => ({ ...token, key: tokenKey(token.text) }))
    finders.set(result, phraseFinder(asTyped))
  }
  return finders.get(result)!(phraseIdentity(text))
}
