// Chooses the generator's vocabulary from counts of the training text and its tags.

import { createVocabulary, type Vocabulary } from '../../generator/vocabulary.ts'
import type { TaggedToken } from '../../tagger/labels.ts'
import { frequentFirst } from '../../text/tally.ts'

const MARKS = ['<unknown>', '<end>']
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

export function chooseVocabulary(census: Census, size: number): Vocabulary {
  const common = keysOf(census.inText).filter((key) => isCommon(census, key))
  const { keys, spellings } = extendVocabulary(
    { keys: [...MARKS, ...common], spellings: MARKS },
    census,
  )
  return createVocabulary(keys.slice(0, Math.max(size, spellings.length)), spellings)
}

/** The decoder gets to write the tags' tokens, and as many as fit of those that it wrote before. */
export function extendVocabulary(
  base: Pick<Vocabulary, 'keys' | 'spellings'>,
  census: Census,
): Vocabulary {
  const known = new Set(base.keys)
  const tagTokens = keysOf(census.inTags).filter(
    (key) => census.inTags.get(key)! > 1 && (known.has(key) || isCommon(census, key)),
  )
  const before = new Map(base.spellings.map((spelling, id) => [base.keys[id]!, spelling]))
  const written = [...new Set([...MARKS, ...tagTokens, ...before.keys()])].slice(0, MOST_WRITTEN)
  const rareFirst = [...census.spellings].sort(([, a], [, b]) => a.count - b.count)
  const usual = new Map(rareFirst.map(([text, { key }]) => [key, text.normalize()]))
  return createVocabulary(
    [...new Set([...written, ...base.keys])],
    written.map((key) => usual.get(key) ?? before.get(key) ?? key),
  )
}

function isCommon({ inText }: Census, key: string): boolean {
  return (inText.get(key) ?? 0) >= FEWEST_ARTICLES && !PRIVATE.test(key)
}

function keysOf(counts: Map<string, number>): string[] {
  return frequentFirst(counts).map(([key]) => key)
}
