// Which of a text's qualifiers a headline has dropped.

import { isContent, isIn, placesOf, textOf } from './clauses.ts'
import { ATTRIBUTION, CALLS_OFF, CARRIERS, IS_NEGATION, KINDS, type Kind } from './cues.ts'
import type { Qualifier } from './qualifiers.ts'
import type { Word } from './words.ts'

/** A headline makes a claim if it has this many of its words, or half of its own come from it. */
const CLAIM_WORDS = 3

/** Those that bear on what it says, and that it neither repeats nor stands in for; weightiest first. */
export function droppedBy(
  keys: readonly string[],
  words: readonly Word[],
  qualifiers: readonly Qualifier[],
): Qualifier[] {
  const headline = keys.join('')
  const drawn = placesOf(keys, words).filter((place) => place >= 0 && isContent(words[place]!))
  const ofKind = (...kinds: Kind[]): Qualifier[] =>
    qualifiers.filter(({ kind }) => kinds.includes(kind))
  const carries = (kind: Kind): boolean => CARRIERS[kind]?.test(headline) ?? false
  const repeats = ({ cue }: Qualifier): boolean => headline.includes(textOf(words, cue))

  function bearsOnIt({ kind, reach, scope }: Qualifier): boolean {
    const shared = drawn.filter((place) => isIn(scope, place))
    if (kind === 'negation') {
      // A negated verb counts wherever in the text the headline took it from.
      const head = words.slice(scope.from, scope.to).find(isContent)
      const isVerb = head?.pos.startsWith('v') && head.key.length > 1
      const usesHead = isVerb ? keys.includes(head!.key) : shared.some((at) => words[at] === head)
      return usesHead || shared.length > 1
    }
    if (reach === 'clause') return shared.length > (kind === 'limit' ? 1 : 0)
    return shared.length >= Math.min(CLAIM_WORDS, Math.max(1, drawn.length / 2))
  }

  /** Whether the headline says most of what the qualifier's clause goes on to say. */
  function isTold({ reach, cue, clause }: Qualifier): boolean {
    const said = words.slice(Math.max(cue.from, clause.from), clause.to).filter(isContent)
    const kept = said.filter(({ key }) => headline.includes(key))
    return reach !== 'clause' && 2 * kept.length > said.length
  }

  const isLater = ({ cue }: Qualifier): boolean => words[cue.from]!.sentence > words[0]!.sentence
  const tellsDenial = carries('negation') && ofKind('negation').filter(isLater).some(bearsOnIt)
  const tellsCallingOff = ofKind('verdict').some(({ cue }) => {
    const [word] = CALLS_OFF.exec(textOf(words, cue)) ?? []
    return word !== undefined && headline.includes(word)
  })
  const tellsOutcome = tellsDenial || tellsCallingOff || carries('verdict')

  /** A limit, a turn or a named source that the headline tells is what the story came to. */
  const isAnswer = (each: Qualifier): boolean =>
    each.kind !== 'sequel' &&
    (each.reach === 'frame' || each.reach === 'story') &&
    (each.kind !== 'hearsay' || ATTRIBUTION.test(textOf(words, each.cue))) &&
    isTold(each)

  const keeps: Record<Kind, (qualifier: Qualifier) => boolean> = {
    // A verdict of one word is a bare negation, which may be another clause's.
    verdict: (each) =>
      tellsOutcome || (repeats(each) && (each.cue.to - each.cue.from > 1 || isTold(each))),
    negation: () => carries('negation'),
    limit: (each) => (each.reach === 'clause' ? repeats(each) : ofKind('limit').some(isTold)),
    contrast: () => tellsOutcome || ofKind('contrast', 'limit').some(isTold),
    condition: (each) => tellsCallingOff || (repeats(each) ? isTold(each) : carries('condition')),
    hedge: (each) => carries('hedge') || repeats(each),
    // "The report that X died" still leaves him dead.
    hearsay: (each) =>
      carries('hearsay') ||
      tellsCallingOff ||
      ofKind('limit').some(isTold) ||
      (repeats(each) && (each.reach !== 'frame' || ATTRIBUTION.test(headline))),
    sequel: () => tellsOutcome || qualifiers.some(isAnswer),
  }
  return KINDS.flatMap((kind) =>
    ofKind(kind).filter((each) => bearsOnIt(each) && !keeps[kind](each)),
  )
}

/** Whether a headline negates a word that the text does not. */
export function inventsNegation(
  keys: readonly string[],
  words: readonly Word[],
  qualifiers: readonly Qualifier[],
): boolean {
  const text = textOf(words, { from: 0, to: words.length })
  const negated = qualifiers.flatMap(({ kind, scope }) =>
    kind === 'negation' ? textOf(words, scope) : [],
  )
  return keys.some((key, i) => {
    const next = keys[i + 1] ?? ''
    if (!IS_NEGATION.test(key) || text.includes(key + next)) return false
    return !negated.some((scope) => scope.includes(next))
  })
}
