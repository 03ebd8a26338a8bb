// Finds what denies, doubts or narrows the claims of a text.

import type { Range } from '../text/phrases.ts'
import { clauseAt, sentenceAt, textOf } from './clauses.ts'
import {
  BRINGS_NEWS,
  CALLS_OFF,
  CUES,
  FAR_REACHING,
  IN_FACT,
  LEAD_IN,
  REPORTED,
  TURN,
} from './cues.ts'
import type { Kind, Reach } from './cues.ts'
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

/** In characters. A longer first sentence tells a story of its own. */
const LONGEST_SETUP = 60

/** `opening` is how many of the words a headline can be written from. */
export function findQualifiers(words: readonly Word[], opening: number): Qualifier[] {
  const cued = cuesIn(words).filter(
    ({ kind, cue }) =>
      cue.from < opening || (kind === 'verdict' && FAR_REACHING.test(textOf(words, cue))),
  )
  const first = sentenceAt(words, 0)
  if (!REPORTED.test(textOf(words, first)))
    return [...cued, ...sequelsOf(words.slice(0, opening), first, cued)]
  // After a reported fact, a "but" that denies nothing only adds to it.
  return cued.filter(
    ({ kind, reach, clause }) =>
      kind !== 'contrast' || reach !== 'story' || TURN.test(textOf(words, clause)),
  )
}

function cuesIn(words: readonly Word[]): Qualifier[] {
  const text = textOf(words, { from: 0, to: words.length })
  const placeAt = words.flatMap(({ key }, place) => Array<number>(key.length).fill(place))
  return CUES.flatMap(({ kind, reach, pattern }) =>
    Array.from(text.matchAll(pattern)).flatMap(({ 0: match, index }) => {
      const cue = { from: placeAt[index]!, to: placeAt[index + match.length - 1]! + 1 }
      // The segmenter may glue a cue to an unknown name, but one character is too little to go by.
      if (match.length === 1 && words[cue.from]!.key !== match) return []
      const leadsOn = kind === 'contrast' || IN_FACT.test(match)
      const clause = leadsOn ? pointOf(words, cue.from) : clauseAt(words, cue.from)
      return { kind, reach, cue, clause, scope: scopeOf(words, reach, cue, clause) }
    }),
  )
}

/**
 * A story may open on a bare claim only to knock it down, in words that no list holds. So whatever
 * it then denies or calls off counts as the verdict, and any other news leaves the claim a mere set-up.
 */
function sequelsOf(words: readonly Word[], first: Range, cued: Qualifier[]): Qualifier[] {
  const isSettled = cued.some(
    ({ kind, reach }) => ['verdict', 'limit', 'contrast'].includes(kind) && reach !== 'clause',
  )
  if (isSettled || first.to >= words.length || textOf(words, first).length > LONGEST_SETUP)
    return []
  const sequel = { reach: 'story', scope: first } as const
  const second = sentenceAt(words, first.to)
  const isNegation = (place: number): boolean =>
    cued.some(({ kind, cue }) => kind === 'negation' && cue.from === place)
  const verdicts = words.flatMap(({ key }, place): Qualifier[] => {
    const denies =
      place >= first.to && (isNegation(place) || (place < second.to && CALLS_OFF.test(key)))
    if (!denies) return []
    return [
      {
        ...sequel,
        kind: 'verdict',
        cue: { from: place, to: place + 1 },
        clause: clauseAt(words, place),
      },
    ]
  })
  if (verdicts.length > 0) return verdicts
  const isQuoted = words[first.to - 1]!.key === '"'
  const isFramed = cued.some(({ kind, scope }) => kind !== 'negation' && scope.from < first.to)
  if (isQuoted || isFramed || !BRINGS_NEWS.test(textOf(words, second))) return []
  return [{ ...sequel, kind: 'setup', cue: second, clause: second }]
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
  const pointsBack = /[这此该]|上述|以上/.test(textOf(words, cue)) && sentence.from > 0
  return {
    from: pointsBack ? sentenceAt(words, sentence.from - 1).from : sentence.from,
    to: cue.from,
  }
}
