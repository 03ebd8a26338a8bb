// Where a tag stands in the analysed article, be it the engine's or the editor's own.

import type { Article, Keyphrase, KeyphraseType, Span } from '../../engine/api.ts'
import { stemOf, tagIdentity } from '../../languages/index.ts'
import { tokenKey } from '../../text/fold.ts'
import { identityPart, phraseFinder, spanOf, tokenizeArticle } from '../../text/phrases.ts'
import type { PlacedToken, Range } from '../../text/phrases.ts'
import { sameTag } from '../draft/draft.ts'
import type { Result } from './analyser.ts'

const ENTITY_TYPES: Record<string, KeyphraseType> = {
  'B-PER': 'person',
  'B-LOC': 'place',
  'B-ORG': 'organisation',
}

/** An analysis and its text: the desk's result, or a row's. */
export interface Findings extends Pick<Result, 'keyphrases' | 'recommended'> {
  article: Article
  language?: string
  tokens?: PlacedToken[]
}

interface Index {
  tokens: PlacedToken[]
  find: (identity: string) => Range[]
}

const indexes = new WeakMap<Findings, Index>()

export function keyphraseOf(findings: Findings, text: string): Keyphrase | undefined {
  return findings.keyphrases.find((phrase) => sameTag(phrase.text, text, findings.language))
}

export function spansOf(findings: Findings, text: string): Span[] {
  return (
    keyphraseOf(findings, text)?.spans ??
    rangesOf(findings, text).map((range) => spanOf(indexOf(findings).tokens, range))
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

function rangesOf(findings: Findings, text: string): Range[] {
  return indexOf(findings).find(tagIdentity(text, findings.language))
}

function indexOf(findings: Findings): Index {
  if (!indexes.has(findings)) {
    // The tagger's keys for traditional Chinese are simplified, but a tag is as the text has it.
    const tokens =
      findings.tokens?.map((token) => ({ ...token, key: tokenKey(token.text) })) ??
      tokenizeArticle(findings.article)
    const parts = tokens.map(({ key }) => identityPart(key, stemOf(findings.language)))
    indexes.set(findings, { tokens, find: phraseFinder(tokens, parts) })
  }
  return indexes.get(findings)!
}
