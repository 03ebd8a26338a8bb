// An article seen as a headline beside its story.

import type { Generator } from '../generator/file.ts'
import { stopWords } from '../languages/stop-words.ts'
import type { Wording } from '../languages/wording.ts'
import { wordingOf } from '../languages/wordings.ts'
import type { Ranker } from '../ranking/file.ts'
import { idfOf } from '../sources/known-tags/known-tags.ts'
import { wordHashes } from '../sources/known-tags/terms.ts'
import { keysAt, type Story } from '../story/story.ts'
import type { Range } from '../text/phrases.ts'
import { unsaidRates } from './unsaid.ts'

export interface Word extends Range {
  identity: string
}

export interface Models {
  generator: Generator
  ranker: Pick<Ranker, 'lore' | 'types'>
}

export interface Pairing {
  story: Story
  /** Undefined when no model reads the text. */
  models?: Models
  wording: Wording
  headline: Range
  /** Of the lead and the body, without the lines that are only a credit or a teaser. */
  sentences: Range[]
  /** For each token, the index of its sentence among those, or -1. */
  sentenceAt: Int32Array
  /** Where the story, and not the headline, has a phrase. */
  find: (identity: string) => Range[]
  /** The words of a stretch that carry its meaning. */
  contentWords: (range: Range) => Word[]
  /** The inverse document frequency of a token's word. */
  rarityAt: (at: number) => number
  /** How often real stories lack a word that their headline has. Undefined for a rare word. */
  unsaidRate: (identity: string) => number | undefined
}

/** For a word that was too rare to be counted. */
const RAREST = 8

export function pairUp(story: Story, models?: Models): Pairing {
  const { tokens, asides, reader } = story
  const headline = { from: 0, to: tokens.findLastIndex(({ field }) => field === 'title') + 1 }
  const sentences = runsOf(
    { from: headline.to, to: tokens.length },
    (i) => tokens[i]!.sentence === tokens[i - 1]!.sentence,
  ).filter(({ from, to }) =>
    tokens.slice(from, to).some(({ shape }, i) => shape !== 'symbol' && !asides[from + i]),
  )
  const sentenceAt = new Int32Array(tokens.length).fill(-1)
  sentences.forEach(({ from, to }, i) => sentenceAt.fill(i, from, to))
  const hashes = wordHashes(tokens)
  const unsaid = unsaidRates(reader.language.code)
  const stops = stopWords(reader.language)
  const isContent = (word: Word): boolean =>
    tokens[word.from]!.shape !== 'symbol' && !stops.has(keysAt(story, word).join(''))
  return {
    story,
    models,
    wording: wordingOf(reader.language.code),
    headline,
    sentences,
    sentenceAt,
    find: (identity) => story.find(identity).filter(({ from }) => sentenceAt[from]! >= 0),
    contentWords: (range) => wordsIn(story, range).filter(isContent),
    rarityAt: (at) => (models && idfOf(models.ranker.lore.known, hashes[at] ?? 0)) ?? RAREST,
    unsaidRate: (identity) => unsaid.get(identity),
  }
}

export function wordsIn(story: Story, range: Range): Word[] {
  const words = runsOf(range, (i) => !story.tokens[i]!.startsWord)
  return words.map((word) => ({ ...word, identity: identityAt(story, word) }))
}

export function identityAt({ parts }: Story, { from, to }: Range): string {
  return parts.slice(from, to).join('')
}

/** Cuts a stretch before each token that does not go on from the last. */
export function runsOf({ from, to }: Range, goesOn: (at: number) => boolean): Range[] {
  const runs: Range[] = []
  for (let at = from; at < to; at++) {
    if (at > from && goesOn(at)) runs.at(-1)!.to++
    else runs.push({ from: at, to: at + 1 })
  }
  return runs
}

export function overlaps(one: Range, other: Range): boolean {
  return one.from < other.to && other.from < one.to
}
