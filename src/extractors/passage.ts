// An article as the extractors see it: a row of words, of which those that carry content are terms.

import type { TaggedToken } from '../tagger/labels.ts'
import { identityPart, type Range } from '../text/phrases.ts'
import { stopWords } from './stop-words.ts'

/** `unknown` is a content word of a language that has no tagger. */
export type WordClass = 'noun' | 'verb' | 'adjective' | 'adverb' | 'unknown'

export interface Word extends Range {
  identity: string
  sentence: number
  /** Its place in `terms`, or `NO_TERM`. */
  term: number
  wordClass?: WordClass
}

export interface Term {
  identity: string
  wordClass: WordClass
  /** Its places in `words`. */
  places: number[]
}

export interface Passage {
  tokens: readonly TaggedToken[]
  words: Word[]
  terms: Term[]
}

export const NO_TERM = -1

/** The VLSP, Penn and jieba tag sets, which share no name. */
const TAGS: Record<WordClass, string> = {
  noun: 'N Np Ny FW NN NNS NNP NNPS n ng nr nrt nrfg ns nt nz vn an j l i eng x',
  verb: 'V VB VBD VBG VBN VBP VBZ v',
  adjective: 'A JJ a b z',
  adverb: 'RB d ad vd',
  unknown: '',
}
const CLASS_OF_TAG = new Map(
  Object.entries(TAGS).flatMap(([name, tags]) =>
    tags.split(' ').map((tag) => [tag, name as WordClass] as const),
  ),
)

export function readPassage(tokens: readonly TaggedToken[], language: string): Passage {
  const isBare = language === 'vi' && tokens[0]?.pos === ''
  const stops = stopWords(language, isBare)
  const words: Word[] = []
  const terms: Term[] = []
  const ids = new Map<string, number>()
  for (let from = 0, to = 1; from < tokens.length; from = to++) {
    const { key, pos, shape, sentence, entity } = tokens[from]!
    let [spelling, identity] = [key, identityPart(key)]
    for (; tokens[to]?.startsWord === false; to++) {
      spelling += tokens[to]!.key
      identity += identityPart(tokens[to]!.key)
    }
    const isName = entity !== 'O' && shape !== 'lower'
    const isContent =
      shape !== 'symbol' &&
      (shape !== 'number' || to - from > 1) &&
      identity.length > 1 &&
      (isName || !stops.has(spelling))
    const wordClass = !isContent ? undefined : isName ? 'noun' : CLASS_OF_TAG.get(pos)
    if (wordClass && !ids.has(identity)) {
      ids.set(identity, terms.length)
      terms.push({ identity, wordClass, places: [] })
    }
    const term = wordClass ? ids.get(identity)! : NO_TERM
    terms[term]?.places.push(words.length)
    words.push({ from, to, identity, sentence, term, wordClass })
  }
  return { tokens, words, terms }
}
