// What is painted behind the article's text.

import type { Span } from '../../engine/api.ts'
import { keyphraseOf, spansOf } from '../analysis/occurrences.ts'
import type { Result } from '../analysis/store.ts'
import { attentionTo, columnOf, extentOf, relatednessByToken } from '../analysis/weights.ts'
import { wordsOf } from '../analysis/words.ts'
import type { Focus } from '../desk/focus.ts'
import type { Draft } from '../draft/draft.ts'
import { recommendedPhrases } from '../tags/decisions.ts'

export interface Mark extends Span {
  kind: 'tag' | 'accepted' | 'pointed' | 'heat' | 'word' | 'name'
  /** From 0 to 1, for `heat`. */
  strength?: number
  label?: string
}

/** The eye tells no more shades apart, and fewer mean less to repaint. */
const SHADES = 20
/** No label at all, and each tagger's label for punctuation. */
const UNLABELLED = ['', 'CH', 'PUNCT', 'x']

export function tagMarks(
  result: Result,
  { accepted, rejected }: Pick<Draft, 'accepted' | 'rejected'>,
): Mark[] {
  const offered = recommendedPhrases(result, rejected)
  const longestFirst = (spans: Span[]): Span[] =>
    spans.sort((a, b) => b.end - b.start - (a.end - a.start))
  return [
    ...accepted
      .flatMap(({ text }) => spansOf(result, text))
      .map((span): Mark => ({ ...span, kind: 'accepted' })),
    ...longestFirst(offered.flatMap(({ spans }) => spans)).map((span): Mark => ({
      ...span,
      kind: 'tag',
    })),
  ]
}

export function wordMarks({ tokens }: Result): Mark[] {
  return wordsOf(tokens).flatMap(({ pos, entity, ...span }) => {
    if (UNLABELLED.includes(pos)) return []
    return { ...span, kind: entity ? 'name' : 'word', label: entity || pos }
  })
}

export function heatMarks({ tokens }: Result, weights: Float32Array): Mark[] {
  const [floor, peak] = extentOf(weights)
  return tokens.flatMap(({ field, start, end }, i) => {
    const strength = Math.round((SHADES * (weights[i]! - floor)) / (peak - floor)) / SHADES
    return strength > 0 ? { field, start, end, kind: 'heat', strength } : []
  })
}

export function pointedMarks(result: Result, tag?: string, row?: number): Mark[] {
  const token = row === undefined ? undefined : result.tokens[row]
  const spans = token ? [token] : tag === undefined ? [] : spansOf(result, tag)
  return spans.map(({ field, start, end }) => ({ field, start, end, kind: 'pointed' }))
}

/** The attention to paint, one weight a token; undefined under a lens that shows none. */
export function paintedWeights(
  result: Result,
  { lens, explained, column }: Pick<Focus, 'lens' | 'explained' | 'column'>,
): Float32Array | undefined {
  const { attention, title, tokens, keyphrases, origins } = result
  if (explained) {
    const phrase = keyphraseOf(result, explained.text)
    return phrase && origins[keyphrases.indexOf(phrase)]?.trace?.steps[explained.step]?.attention
  }
  if (lens === 'titleToContext') {
    return title ? relatednessByToken(tokens, title) : attention?.titleToContext
  }
  return lens === 'contextToTitle' && attention
    ? attentionTo(attention, columnOf(attention, column))
    : undefined
}
