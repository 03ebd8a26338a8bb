// An article as the extractors see it: a row of words, of which those that carry content are terms.
// Speakers' labels and credit lines are left out.

import type { WordClass } from '../languages/language.ts'
import { stopWords } from '../languages/stop-words.ts'
import type { Story } from '../story/story.ts'
import { namesOf } from '../story/turns.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import type { Range } from '../text/phrases.ts'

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

export interface Passage extends Story {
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

export function readPassage(story: Story): Passage {
  const { tokens, parts, reader } = story
  const stops = stopWords(reader.language)
  const passage: Passage = {
    ...story,
    words: [],
    terms: [],
    sentences: [],
    titleLength: 0,
    speakerNames: namesOf(story),
  }
  const { words, terms, sentences } = passage
  const ids = new Map<string, number>()

  function addWord(from: number, to: number): void {
    const { key, pos, shape, entity } = tokens[from]!
    let [spelling, identity] = [key, parts[from]!]
    for (let i = from + 1; i < to; i++) {
      spelling += tokens[i]!.key
      identity += parts[i]
    }
    // The US and the WHO are no stop words.
    const isName = pos ? entity !== 'O' && shape !== 'lower' : isCapitalisedWithin(tokens, from)
    const isContent =
      shape !== 'symbol' &&
      (shape !== 'number' || to - from > 1) &&
      (isName || !stops.has(spelling))
    const wordClass = !isContent
      ? undefined
      : isName && pos
        ? 'noun'
        : reader.language.wordClasses.get(pos)
    const isTerm = wordClass && (identity.length > 1 || isName)
    if (isTerm && !ids.has(identity)) {
      ids.set(identity, terms.push({ identity, wordClass, places: [] }) - 1)
    }
    const term = isTerm ? ids.get(identity)! : NO_TERM
    if (isTerm) terms[term]!.places.push(words.length)
    if (isTerm && wordClass === 'noun') terms[term]!.wordClass = 'noun'
    words.push({ from, to, identity, sentence: sentences.length, wordClass, term })
  }

  for (const { from, to, speaker } of spokenSentences(story)) {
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
function spokenSentences({ tokens, turns, asides }: Story): Sentence[] {
  const sentences: Sentence[] = []
  let turn = -1
  tokens.forEach(({ field, start, sentence }, i) => {
    while (field === 'body' && start >= (turns[turn + 1]?.start ?? Infinity)) turn++
    if (asides[i]) return
    const last = sentences.at(-1)
    if (last?.to === i && tokens[i - 1]!.sentence === sentence) last.to++
    else sentences.push({ from: i, to: i + 1, speaker: turns[turn]?.speaker })
  })
  return sentences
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
