// An article as the extractors see it: a row of words, of which those that carry content are terms.
// Speakers' labels and credit lines are left out.

import type { TaggedToken } from '../tagger/labels.ts'
import type { Article } from '../text/article.ts'
import { isFurniture } from '../text/furniture.ts'
import { identityPart, type Range } from '../text/phrases.ts'
import { stopWords } from './stop-words.ts'
import { findTurns, namesOf, type Turn } from './turns.ts'
import { classOfTag, type WordClass } from './word-class.ts'

/** `from` and `to` count tokens. */
export interface Word extends Range {
  identity: string
  /** Its place in `sentences`. */
  sentence: number
  /** Left out for function words, numbers and punctuation. */
  wordClass?: WordClass
  /** Its place in `terms`, or `NO_TERM`. */
  term: number
}

export interface Term {
  identity: string
  wordClass: WordClass
  /** Its places in `words`. */
  places: number[]
}

/** `from` and `to` count words. */
export interface Sentence extends Range {
  speaker?: string
}

export interface Passage {
  article: Article
  tokens: readonly TaggedToken[]
  words: Word[]
  terms: Term[]
  sentences: Sentence[]
  /** How many of the first words are the title. Without a title, the first sentence stands in. */
  titleLength: number
  /** As identities. Empty unless the text is a transcript. */
  speakerNames: ReadonlySet<string>
}

export const NO_TERM = -1

const LONGEST_TITLE = 40

export function readPassage(
  { article, tokens }: Pick<Passage, 'article' | 'tokens'>,
  language: string,
): Passage {
  const stops = stopWords(language, language === 'vi' && tokens[0]?.pos === '')
  const turns = findTurns(article.body ?? '')
  const speakerNames = namesOf(turns, tokens)
  const passage: Passage = {
    article,
    tokens,
    words: [],
    terms: [],
    sentences: [],
    titleLength: 0,
    speakerNames,
  }
  const { words, terms, sentences } = passage
  const ids = new Map<string, number>()

  function addWord(from: number, to: number): void {
    const { key, pos, shape, entity } = tokens[from]!
    let [spelling, identity] = [key, identityPart(key)]
    for (let i = from + 1; i < to; i++) {
      spelling += tokens[i]!.key
      identity += identityPart(tokens[i]!.key)
    }
    // The US and the WHO are no stop words.
    const isName = pos ? entity !== 'O' && shape !== 'lower' : isCapitalisedWithin(tokens, from)
    const isContent =
      shape !== 'symbol' &&
      (shape !== 'number' || to - from > 1) &&
      (isName || !stops.has(spelling))
    const wordClass = !isContent ? undefined : isName && pos ? 'noun' : classOfTag(pos)
    const isTerm = wordClass && (identity.length > 1 || isName)
    if (isTerm && !ids.has(identity)) {
      ids.set(identity, terms.push({ identity, wordClass, places: [] }) - 1)
    }
    const term = isTerm ? ids.get(identity)! : NO_TERM
    if (isTerm) terms[term]!.places.push(words.length)
    if (isTerm && wordClass === 'noun') terms[term]!.wordClass = 'noun'
    words.push({ from, to, identity, sentence: sentences.length, wordClass, term })
  }

  for (const { from, to, speaker } of spokenSentences(tokens, turns)) {
    const first = words.length
    for (let start = from, end = from + 1; start < to; start = end++) {
      while (end < to && !tokens[end]!.startsWord) end++
      addWord(start, end)
    }
    sentences.push({ from: first, to: words.length, speaker })
    if (first === 0 || tokens[from]!.field === 'title')
      passage.titleLength = Math.min(words.length, LONGEST_TITLE)
  }
  return passage
}

/** Sentences as ranges of tokens. */
function spokenSentences(tokens: readonly TaggedToken[], turns: readonly Turn[]): Sentence[] {
  const sentences: Sentence[] = []
  let turn = -1
  tokens.forEach(({ field, start, sentence }, i) => {
    while (field === 'body' && start >= (turns[turn + 1]?.start ?? Infinity)) turn++
    if (turn >= 0 && start < turns[turn]!.end) return
    const last = sentences.at(-1)
    if (last?.to === i && tokens[i - 1]!.sentence === sentence) last.to++
    else sentences.push({ from: i, to: i + 1, speaker: turns[turn]?.speaker })
  })
  return sentences.filter((sentence) => !isFurniture(tokens, sentence))
}

/** Where a capital marks a name: not in a title, and not at the start of a sentence or a quotation. */
function isCapitalisedWithin(tokens: readonly TaggedToken[], at: number): boolean {
  const [before, { shape, field, sentence }] = [tokens[at - 1], tokens[at]!]
  return (
    shape === 'capitalised' &&
    field !== 'title' &&
    before?.sentence === sentence &&
    before.shape !== 'symbol'
  )
}
