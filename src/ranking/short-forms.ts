// When one phrase of a story is a short form of another.

import { contains, isPresent, type Candidate, type Named } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { isCapital } from '../tagger/casing.ts'

const ACRONYM = /^\p{Lu}\p{L}*\p{Lu}\p{L}*$/u

/** Ronaldo for Cristiano Ronaldo, FTC for Federal Trade Commission, KCN Long Hậu for khu công nghiệp Long Hậu. */
export function isShortFor(story: Story, short: Named, full: Named): boolean {
  if (!isPresent(short) || !isPresent(full) || short.parts.length >= full.parts.length) return false
  // NATO is part of NATO summit, and no name for it.
  if (contains(full, short)) return isPersonalName(story, short, full)
  return isGivenAsName(story, short, full) || abbreviates(wordsOf(short), wordsOf(full))
}

/** Whether `gloss` fills a pair of brackets straight after the phrase. */
export function isGlossOf({ tokens }: Story, gloss: Candidate, phrase: Candidate): boolean {
  return phrase.ranges.some(
    ({ to: end }) =>
      tokens[end]?.key === '(' &&
      gloss.ranges.some(({ from, to }) => from === end + 1 && tokens[to]?.key === ')'),
  )
}

/** Longer glosses are mostly a body's parent or a person's club, and a place's is its province. */
function isGivenAsName(story: Story, short: Named, full: Named): boolean {
  if (short.parts.length > 1 || !isGlossOf(story, short, full)) return false
  if (short.type === full.type && full.type !== 'place') return true
  return (
    story.tokens[short.ranges[0]!.from]!.shape === 'upper' &&
    full.type !== 'topic' &&
    full.type !== 'person'
  )
}

function wordsOf({ text }: Named): string[] {
  return text.replaceAll('.', '').split(' ')
}

/** Each word of `short` is the next of `full`, or the initials of the next few. */
function abbreviates([word, ...short]: string[], full: string[]): boolean {
  if (word === undefined) return full.length === 0
  if (word.toLowerCase() === full[0]?.toLowerCase()) return abbreviates(short, full.slice(1))
  return (
    ACRONYM.test(word) &&
    full.some(
      (_, last) =>
        spells(word, full.slice(0, last + 1)) && abbreviates(short, full.slice(last + 1)),
    )
  )
}

function spells(acronym: string, words: string[]): boolean {
  const letters = acronym.replace(/s$/, '').toLowerCase()
  return [words.map((word) => word[0]), words.join('').match(/\p{Lu}/gu) ?? []].some(
    (initials) => initials.join('').toLowerCase() === letters,
  )
}

/** One end of a person's name, where what the full one adds has a capital, or a dot parts it from the rest. */
function isPersonalName({ tokens, reader }: Story, short: Named, full: Named): boolean {
  if (short.type !== 'person' || full.type !== 'person') return false
  const isFirst = full.identity.startsWith(short.identity)
  if (!isFirst && !full.identity.endsWith(short.identity)) return false
  if (reader.language.space === '') {
    const isSurname = isFirst && full.parts.length <= 3
    return isSurname || full.keys.join('').split('·').includes(short.identity)
  }
  return full.ranges.some(
    ({ from, to }) => isCapital(tokens[from]!.shape) && isCapital(tokens[to - 1]!.shape),
  )
}
