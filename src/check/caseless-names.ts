// Names that the story lacks, in a script without capitals. A dictionary knows few of the day's names
// and takes some everyday words for one, so several signs are weighed.

import { classify } from '../ranking/classifier.ts'
import { typeCues } from '../ranking/types.ts'
import { most, share, total } from '../sources/scale.ts'
import { bestFirst, keyed } from '../story/candidate.ts'
import { isWholeWords, keysAt } from '../story/story.ts'
import { isUnspaced } from '../tagger/unspaced.ts'
import type { Range } from '../text/phrases.ts'
import { KEYPHRASE_TYPES } from '../text/standard.ts'
import { aliasesOf, isKnownName, NAMED, typeKnownFor } from './aliases.ts'
import { chanceOf, COEFFICIENTS } from './coefficients.ts'
import { mentionsOfName } from './forms.ts'
import { labelsOf } from './labels.ts'
import { identityAt, overlaps, wordsIn, type Pairing } from './pairing.ts'
import { unsaidByCharacter } from './unsaid.ts'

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
  /** 1 if it ends within a word. */
  cut: number
  /** 1 if it opens the headline or a clause. */
  opens: number
  /** The share of its characters in longer words that the story has. */
  echoed: number
  /** The highest rate at which stories leave one of its words unsaid. */
  unsaid: number
  /** The mean of that rate for the words that have its characters: low for those of names. */
  unsaidCharacters: number
  /** 1 if it stands in a label. */
  labels: number
}

const MOST_WORDS = 3
/** In characters. */
const LENGTHS = [2, 3, 4, 5, 6, 7, 8]
/** Chosen so that few real headlines are flagged. */
const LIKELY = 0.3

/** They overlap nothing that is `taken`. */
export function caselessNames(pairing: Pairing, taken: readonly Range[]): Range[] {
  const scored = strangers(pairing, taken).map((range) => ({
    ...range,
    score: chanceOf(COEFFICIENTS.name, nameEvidence(pairing, range)),
  }))
  const names: Range[] = []
  for (const name of bestFirst(scored))
    if (name.score > LIKELY && !names.some((other) => overlaps(other, name))) names.push(name)
  return names
}

/**
 * What the story has in no form: runs of the headline's whole words, unless it has the first, and
 * known names wherever the segmenter ended them.
 */
export function strangers(pairing: Pairing, taken: readonly Range[]): Range[] {
  const { story, headline } = pairing
  const isStrange = (range: Range): boolean =>
    story.tokens.slice(range.from, range.to).every(isUnspaced) &&
    !taken.some((other) => overlaps(other, range)) &&
    pairing.contentWords(range)[0]?.from === range.from &&
    mentionsOfName(pairing, range).length === 0
  const isListed = (identity: string): boolean =>
    isKnownName(pairing, identity) || aliasesOf(pairing, identity).length > 0
  return wordsIn(story, headline).flatMap((first) => {
    const { from } = first
    const mayOpen = first.to - from === 1 || isStrange(first)
    const isRun = (range: Range): boolean =>
      mayOpen && isWholeWords(story, range) && wordsIn(story, range).length <= MOST_WORDS
    return LENGTHS.map((length) => ({ from, to: from + length }))
      .filter(({ to }) => to <= headline.to)
      .filter((range) => (isRun(range) || isListed(identityAt(story, range))) && isStrange(range))
  })
}

export function nameEvidence(pairing: Pairing, range: Range): NameEvidence {
  const { story, models, find, rarityAt, unsaidRate } = pairing
  const tokens = story.tokens.slice(range.from, range.to)
  const phrase = keyed(story, keysAt(story, range))
  const cues = typeCues(story, { ...phrase, ranges: [range], sources: [] })
  const chances = classify(models!.ranker.types, cues)
  const known = isKnownName(pairing, phrase.identity)
  const words = wordsIn(story, range)
  const characterRate = unsaidByCharacter(story.reader.language.code)
  const echoed = words.filter(
    ({ from, to, identity }) => to - from > 1 && find(identity).length > 0,
  )
  return {
    tagged: share(tokens, ({ entity }) => entity !== 'O'),
    nouns: share(tokens, ({ pos }) => story.reader.language.wordClasses.get(pos) === 'noun'),
    known: Number(known),
    knownTopic: Number(!known && typeKnownFor(pairing, phrase.identity) !== undefined),
    typed: total(NAMED, (type) => chances[KEYPHRASE_TYPES.indexOf(type)]!),
    rarity: most(words, ({ from }) => rarityAt(from)),
    strange: share(tokens, ({ key }) => find(key).length === 0),
    words: words.length,
    cut: Number(!isWholeWords(story, range)),
    opens: Number((story.tokens[range.from - 1]?.shape ?? 'symbol') === 'symbol'),
    echoed: total(echoed, ({ from, to }) => to - from) / tokens.length,
    unsaid: most(words, ({ identity }) => unsaidRate(identity) ?? 0),
    unsaidCharacters: total(tokens, ({ key }) => characterRate(key)) / tokens.length,
    labels: Number(labelsOf(pairing).some((label) => overlaps(label, range))),
  }
}
