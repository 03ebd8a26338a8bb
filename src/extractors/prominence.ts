// The best that statistics do without a model: TF-IDF, favouring what comes early and what is a name.

import type { Lexicon } from './lexicon.ts'
import type { Passage } from './passage.ts'
import { idfOf } from './tfidf.ts'

/** A term's count is raised to this power, so that each repeat adds less. */
const SATURATION = 0.85
const IN_TITLE = 1.5
const NAME = 2
/** The bonus for coming early has halved after this many words. */
const OPENING = 50

export function prominence(
  { terms, words, tokens, titleLength }: Passage,
  lexicon?: Lexicon,
): Float64Array {
  const scores = terms.map(({ identity, places }) => {
    const first = places[0]!
    const isName =
      places.length > 1 && places.every((place) => tokens[words[place]!.from]!.shape !== 'lower')
    const boost =
      (first < titleLength ? IN_TITLE : 1) * (isName ? NAME : 1) * (1 + OPENING / (OPENING + first))
    return places.length ** SATURATION * idfOf(identity, lexicon) * boost
  })
  return new Float64Array(scores)
}
