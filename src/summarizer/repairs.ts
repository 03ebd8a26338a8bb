// Ways to give a headline back a qualifier that it dropped, in the text's own words.

import type { Range } from '../text/phrases.ts'
import { clauseAt, isIn, placesOf, textOf } from './clauses.ts'
import { ALLEGED, ATTRIBUTION, FORECAST } from './cues.ts'
import type { Qualifier } from './qualifiers.ts'
import { SPACE } from './vocabulary.ts'
import type { Word } from './words.ts'

/** A word of the network's draft, by its step; a word of the text, by its place; or a mark. */
export interface Piece {
  key: string
  step?: number
  place?: number
}

/**
 * Best first. A claim that is overturned, or that `isDoubted`, is put as a question before the
 * clause that answers it: 大桥坍塌？视频系拼接而成.
 */
export function repairsOf(
  pieces: Piece[],
  { kind, reach, cue, clause, scope }: Qualifier,
  words: readonly Word[],
  isDoubted: boolean,
): Piece[][] {
  const quote = ({ from, to }: Range): Piece[] =>
    words.slice(from, to).map(({ key }, i) => ({ key, place: from + i }))
  const places = placesOf(
    pieces.map(({ key }) => key),
    words,
  )
  const part = claimIn(pieces, places, scope)
  const claim = pieces.slice(part.from, part.to)
  const origin = clauseAt(words, median(places.slice(part.from, part.to)))
  const first = places.findIndex((place) => isIn(scope, place))

  const claimAnd = (key: string): Piece[] =>
    claim.at(-1)!.key === '?' ? claim : [...claim, { key }]
  // A question mark after the text's own words would doubt the qualifier, not the claim.
  const question = claim.at(-1)!.step === undefined ? [] : [claimAnd('?')]
  const withCueAt = (at: number): Piece[] => pieces.toSpliced(at, 0, ...quote(cue))
  const joined = (mark: string, tail: Range): Piece[][] =>
    tail.from > origin.from || (kind === 'negation' && tail.from < origin.from)
      ? [[...claimAnd(mark), ...quote(tail)]]
      : []
  /** The text itself, from the claim to the qualifier, if they share a sentence. */
  const verbatim = (other = clause): Piece[][] => {
    const [from, to] = [Math.min(clause.from, origin.from), Math.max(other.to, origin.to)]
    return words[from]!.sentence === words[to - 1]!.sentence ? [quote({ from, to })] : []
  }
  const asks =
    (kind === 'verdict' || isDoubted) && !ALLEGED.test(claim.map(({ key }) => key).join(''))
  const answered = [...joined(asks ? '?' : ',', clause), ...verbatim()]

  if (reach === 'clause') {
    const inPlace = first >= 0 && places[first]! - cue.to < 2 ? [withCueAt(first)] : []
    return [...inPlace, ...(kind === 'hedge' ? [...verbatim(), ...question] : answered)]
  }
  switch (kind) {
    case 'hedge': {
      if (reach === 'frame') return [...joined(',', clause), ...question]
      if (!FORECAST.test(textOf(words, cue))) return [...verbatim(), ...question]
      const start = pieces.slice(0, first).findLastIndex(({ key }) => ' :,'.includes(key)) + 1
      return [withCueAt(places[start]! < cue.from ? first : start)]
    }
    case 'condition':
      return [...verbatim(clauseAt(words, Math.min(clause.to + 1, scope.to - 1))), ...question]
    case 'hearsay':
      return [...(ATTRIBUTION.test(textOf(words, cue)) ? joined(',', clause) : []), ...question]
    case 'sequel':
      return isIn(scope, origin.from) ? verbatim() : []
    default:
      return answered
  }
}

/** Joined to another clause, a draft has room only for the part, between spaces, that makes the claim. */
function claimIn(pieces: Piece[], places: number[], scope: Range): Range {
  const gaps = pieces.flatMap(({ key }, i) => (key === SPACE ? i : []))
  const parts = [...gaps, pieces.length].map((to, i) => ({ from: (gaps[i - 1] ?? -1) + 1, to }))
  const makesClaim = ({ from, to }: Range): boolean =>
    to - from > 2 && places.slice(from, to).filter((place) => isIn(scope, place)).length > 1
  return parts.find(makesClaim) ?? { from: 0, to: pieces.length }
}

function median(places: number[]): number {
  const found = places.filter((place) => place >= 0).sort((a, b) => a - b)
  return found[found.length >> 1] ?? 0
}
