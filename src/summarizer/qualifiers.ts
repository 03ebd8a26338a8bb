// Finds what denies, doubts or narrows the claims of a text.

import type { Range } from '../text/phrases.ts'
import { clauseAt, isIn, sentenceAt, textOf } from './clauses.ts'
import { CUES, FAR_REACHING, IN_FACT, LEAD_IN, TURN, type Kind, type Reach } from './cues.ts'
import { sequelOf } from './sequel.ts'
import type { Word } from './words.ts'

export interface Qualifier {
  kind: Kind
  reach: Reach
  cue: Range
  /** The clause that holds the cue or, after a "but", the point. */
  clause: Range
  /** The words that it bears on. */
  scope: Range
}

/** `opening` is how many of the words a headline can be written from. */
export function findQualifiers(words: readonly Word[], opening: number): Qualifier[] {
  const cued = cuesIn(words).filter(
    ({ kind, cue }) =>
      cue.from < opening || (kind === 'verdict' && FAR_REACHING.test(textOf(words, cue))),
  )
  const isSupposed = ({ cue }: Qualifier): boolean =>
    cued.some(({ kind, scope }) => kind === 'condition' && isIn(scope, cue.from))
  // A "but" that denies nothing only adds to a claim, and a failure after an "if" has not happened.
  const weighty = cued.filter(
    (each) =>
      each.kind !== 'contrast' || (TURN.test(textOf(words, each.clause)) && !isSupposed(each)),
  )
  return [...weighty, ...sequelOf(words, cued)]
}

function cuesIn(words: readonly Word[]): Qualifier[] {
  const text = textOf(words, { from: 0, to: words.length })
  const placeAt = words.flatMap(({ key }, place) => Array<number>(key.length).fill(place))
  return CUES.flatMap(({ kind, reach, pattern }) =>
    Array.from(text.matchAll(pattern)).flatMap(({ 0: match, index }) => {
      const cue = { from: placeAt[index]!, to: placeAt[index + match.length - 1]! + 1 }
      // The segmenter may glue a cue to an unknown name, but one character is too little to go by.
      const { key } = words[cue.from]!
      const isWord = kind === 'condition' ? key.startsWith(match) : key === match
      if (match.length === 1 && !isWord) return []
      const leadsOn = kind === 'contrast' || IN_FACT.test(match)
      const clause = leadsOn ? pointOf(words, cue.from) : clauseAt(words, cue.from)
      return { kind, reach, cue, clause, scope: scopeOf(words, reach, cue, clause) }
    }),
  )
}

function pointOf(words: readonly Word[], place: number): Range {
  const { to } = sentenceAt(words, place)
  const clauses: Range[] = []
  for (let at = place; at < to; at = clauses.at(-1)!.to + 1) clauses.push(clauseAt(words, at))
  return (
    clauses.find((clause) => TURN.test(textOf(words, clause))) ??
    clauses.find((clause) => !LEAD_IN.test(textOf(words, clause))) ??
    clauses[0]!
  )
}

function scopeOf(words: readonly Word[], reach: Reach, cue: Range, clause: Range): Range {
  const sentence = sentenceAt(words, cue.from)
  if (reach === 'clause') return { from: cue.to, to: clause.to }
  if (reach === 'sentence') return { from: cue.to, to: sentence.to }
  if (reach === 'story') return { from: 0, to: clause.to }
  const pointsBack = cue.from === sentence.from || /[这此该却]|上述|以上/.test(textOf(words, cue))
  const { from } = pointsBack ? sentenceAt(words, Math.max(0, sentence.from - 1)) : sentence
  return { from, to: cue.from }
}
