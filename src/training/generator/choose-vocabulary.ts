// Chooses the generator's vocabulary from counts of the training text and its tags.

import { createVocabulary, type Vocabulary } from '../../generator/vocabulary.ts'
import type { TaggedToken } from '../../tagger/labels.ts'
import { frequentFirst } from '../../text/tally.ts'

const MOST_WRITTEN = 6144
/** An entry seen in fewer articles could not be learned, and might be someone's private detail. */
const FEWEST_ARTICLES = 4
const PRIVATE = /\d{5}|\d{3}\D\d{3}\D\d{3}|@|\/\/|^www\./

export interface Census {
  /** For each key of a token or word, the articles whose text has it, and the tags that have it. */
  inText: Map<string, number>
  inTags: Map<string, number>
  /** For each token as typed away from the start of a sentence or a title: its key and count. */
  spellings: Map<string, { key: string; count: number }>
}

export function emptyCensus(): Census {
  return { inText: new Map(), inTags: new Map(), spellings: new Map() }
}

export function tallySpellings({ spellings }: Census, tokens: TaggedToken[]): void {
  tokens.forEach(({ text, key, field, sentence }, i) => {
    if (field === 'title' || sentence !== tokens[i - 1]?.sentence) return
    const spelling = spellings.get(text)
    if (spelling) spelling.count++
    else spellings.set(text, { key, count: 1 })
  })
}

export function chooseVocabulary({ inText, inTags, spellings }: Census, size: number): Vocabulary {
  const isCommon = (key: string): boolean =>
    (inText.get(key) ?? 0) >= FEWEST_ARTICLES && !PRIVATE.test(key)
  const keysOf = (counts: Map<string, number>): string[] =>
    frequentFirst(counts).map(([key]) => key)
  const tagTokens = keysOf(inTags).filter((key) => inTags.get(key)! > 1 && isCommon(key))
  const written = ['<unknown>', '<end>', ...tagTokens].slice(0, MOST_WRITTEN)
  const keys = [...new Set([...written, ...keysOf(inText).filter(isCommon)])].slice(0, size)
  const rareFirst = [...spellings].sort(([, a], [, b]) => a.count - b.count)
  const usual = new Map(rareFirst.map(([text, { key }]) => [key, text.normalize()]))
  return createVocabulary(
    keys,
    written.map((key) => usual.get(key) ?? key),
  )
}
