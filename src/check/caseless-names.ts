// Names that the story lacks, in a script without capitals. A dictionary knows few of the day's names
// and takes some everyday words for one, so several signs are weighed.

import { classify } from '../ranking/classifier.ts'
import { typeCues } from '../ranking/types.ts'
import { findTag } from '../sources/known-tags/known-tags.ts'
import { most, share, total } from '../sources/scale.ts'
import { bestFirst, keyed } from '../story/candidate.ts'
import { keysAt } from '../story/story.ts'
import { isUnspaced } from '../tagger/unspaced.ts'
import type { Range } from '../text/phrases.ts'
import { KEYPHRASE_TYPES } from '../text/standard.ts'
import { chanceOf, COEFFICIENTS } from './coefficients.ts'
import { mentionsOfName } from './forms.ts'
import { overlaps, wordsIn, type Models, type Pairing } from './pairing.ts'

export interface NameEvidence {
  /** The share of its characters that the segmenter puts in a name. */
  tagged: number
  /** The share of its characters in nouns. */
  nouns: number
  /** 1 if the pack knows it as the name of a person, a place or an organisation. */
  known: number
  /** 1 if the pack knows it as any other tag. */
  knownTopic: number
  /** The chance that the pack's classifier gives to those three types. */
  typed: number
  /** Of its rarest word. */
  rarity: number
  /** The share of its characters that the story lacks. */
  strange: number
  words: number
  /** 1 if it opens the headline or a clause. */
  opens: number
}

const MOST_WORDS = 3
const LENGTH = { least: 2, most: 8 }
/** Chosen so that few real headlines are flagged. */
const LIKELY = 0.3
const NAMED = (['person', 'place', 'organisation'] as const).map((type) =>
  KEYPHRASE_TYPES.indexOf(type),
)

/** They overlap nothing that is `taken`. */
export function caselessNames(pairing: Pairing, taken: readonly Range[]): Range[] {
  const scored = strangers(pairing, taken).map((range) => ({
    ...range,
    score: chanceOf(COEFFICIENTS.name, nameEvidence(pairing, range, pairing.models!)),
  }))
  const names: Range[] = []
  for (const name of bestFirst(scored))
    if (name.score > LIKELY && !names.some((other) => overlaps(other, name))) names.push(name)
  return names
}

/** The headline's runs of whole words that the story has in no form, nor their first word. */
export function strangers(pairing: Pairing, taken: readonly Range[]): Range[] {
  const { story, headline } = pairing
  const words = wordsIn(story, headline)
  const isStrange = (range: Range): boolean =>
    story.tokens.slice(range.from, range.to).every(isUnspaced) &&
    !taken.some((other) => overlaps(other, range)) &&
    pairing.contentWords(range)[0]?.from === range.from &&
    mentionsOfName(pairing, range).length === 0
  return words.flatMap((first, i) => {
    if (first.to - first.from > 1 && !isStrange(first)) return []
    return words
      .slice(i, i + MOST_WORDS)
      .map(({ to }) => ({ from: first.from, to }))
      .filter(({ from, to }) => to - from >= LENGTH.least && to - from <= LENGTH.most)
      .filter(isStrange)
  })
}

export function nameEvidence(
  { story, find, rarityAt }: Pairing,
  range: Range,
  { ranker: { lore, types } }: Models,
): NameEvidence {
  const tokens = story.tokens.slice(range.from, range.to)
  const phrase = keyed(story, keysAt(story, range))
  const chances = classify(types, typeCues(story, { ...phrase, ranges: [range], sources: [] }))
  const tag = findTag(lore.known, phrase.identity)
  const known = tag !== undefined && NAMED.includes(lore.known.types[tag]!)
  const words = wordsIn(story, range)
  return {
    tagged: share(tokens, ({ entity }) => entity !== 'O'),
    nouns: share(tokens, ({ pos }) => story.reader.language.wordClasses.get(pos) === 'noun'),
    known: Number(known),
    knownTopic: Number(tag !== undefined && !known),
    typed: total(NAMED, (type) => chances[type]!),
    rarity: most(words, ({ from }) => rarityAt(from)),
    strange: share(tokens, ({ key }) => find(key).length === 0),
    words: words.length,
    opens: Number((story.tokens[range.from - 1]?.shape ?? 'symbol') === 'symbol'),
  }
}
