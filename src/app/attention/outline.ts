// A story at each level of zoom: passages of sentences, sentences of words, words of tokens.

import type { TaggedToken } from '../../engine/api.ts'
import type { Range } from '../../text/phrases.ts'
import { wordsOf } from '../analysis/words.ts'
import { wordClassOf, type WordClass } from '../explain/word-classes.ts'

export type Level = 'passages' | 'sentences' | 'words' | 'tokens'

/** Every range counts tokens. */
export interface Outline {
  tokens: readonly TaggedToken[]
  titleLength: number
  /** From the whole story inwards. */
  levels: Level[]
  /** One, unless the story is long. */
  passages: Range[]
  sentences: Range[]
}

const MOST_SENTENCES = 40
const MOST_PASSAGES = 15
/** A text without full stops is cut into sentences of about this many tokens. */
const LONGEST_SENTENCE = 120
const FUNCTION_WORDS: WordClass[] = ['determiner', 'preposition', 'conjunction', 'particle']

export function outlineOf(tokens: readonly TaggedToken[], titleLength: number): Outline {
  const sentences: Range[] = []
  for (let i = titleLength; i < tokens.length; i++) {
    const last = sentences.at(-1)
    const isFull = last && i - last.from >= LONGEST_SENTENCE && tokens[i]!.startsWord
    if (last && !isFull && tokens[i]!.sentence === tokens[last.from]!.sentence) last.to++
    else sentences.push({ from: i, to: i + 1 })
  }
  const isLong = sentences.length > MOST_SENTENCES
  const size = isLong ? Math.ceil(sentences.length / MOST_PASSAGES) : MOST_SENTENCES
  const passages = inRuns(sentences, size).map((run) => ({
    from: run[0]!.from,
    to: run.at(-1)!.to,
  }))
  const levels: Level[] = ['sentences', 'words', 'tokens']
  if (isLong) levels.unshift('passages')
  return { tokens, titleLength, levels, passages, sentences }
}

/** The parts of the story that a level shows one at a time. */
export function scopesOf(
  { tokens, titleLength, passages, sentences }: Outline,
  level: Level,
): Range[] {
  if (level === 'passages') return [{ from: titleLength, to: tokens.length }]
  return level === 'sentences' ? passages : sentences
}

export function rowsOf(outline: Outline, level: Level, scope: Range): Range[] {
  if (level === 'tokens') return tokensIn(scope)
  if (level === 'words') return wordsIn(outline, scope)
  return outline[level].filter(({ from }) => holds(scope, from))
}

export function columnsOf(outline: Outline, level: Level): Range[] {
  const title = { from: 0, to: outline.titleLength }
  return level === 'tokens' ? tokensIn(title) : contentWordsIn(outline, title)
}

/** Without such words as "the", which match everywhere. */
export function contentWordsIn(outline: Outline, scope: Range): Range[] {
  return preferably(wordsIn(outline, scope), ({ from }) => {
    const { pos, entity } = outline.tokens[from]!
    return entity !== 'O' || !FUNCTION_WORDS.includes(wordClassOf(pos))
  })
}

export function holds({ from, to }: Range, token: number): boolean {
  return from <= token && token < to
}

export function inRuns<T>(items: T[], size: number): T[][] {
  const length = Math.ceil(items.length / size)
  return Array.from({ length }, (_, i) => items.slice(i * size, (i + 1) * size))
}

/** Without punctuation. */
function wordsIn({ tokens }: Outline, scope: Range): Range[] {
  const words = wordsOf(tokens.slice(scope.from, scope.to)).map(({ from, to }) => ({
    from: scope.from + from,
    to: scope.from + to,
  }))
  return preferably(words, ({ from }) => tokens[from]!.shape !== 'symbol')
}

function tokensIn({ from, to }: Range): Range[] {
  return Array.from({ length: to - from }, (_, i) => ({ from: from + i, to: from + i + 1 }))
}

/** Those that pass the test or, if none does, all. */
function preferably(ranges: Range[], test: (range: Range) => boolean): Range[] {
  return ranges.some(test) ? ranges.filter(test) : ranges
}
