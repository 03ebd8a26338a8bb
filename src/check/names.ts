// The names in a headline: what the tagger takes for one, and what has capitals that a sentence does
// not explain.

import { isCapital } from '../tagger/casing.ts'
import { isUnspaced } from '../tagger/unspaced.ts'
import type { Range } from '../text/phrases.ts'
import { isKnownName, namesNothing } from './aliases.ts'
import { caselessNames } from './caseless-names.ts'
import { excusedWords } from './excuses.ts'
import { mentionsOfName } from './forms.ts'
import { identityAt, overlaps, runsOf, type Pairing } from './pairing.ts'

/** An inverse document frequency: a word in fewer than about one article in fifty. */
const RARE = 4

/** `figures` are the headline's, and no part of a name. */
export function namesIn(pairing: Pairing, figures: readonly Range[]): Range[] {
  const { story, headline } = pairing
  const labels = pairing
    .contentWords(headline)
    .filter(({ identity }) => namesNothing(pairing, identity))
  const guessed = caselessNames(pairing, [...figures, ...labels])
  const inName = new Uint8Array(headline.to)
  for (const word of pairing.contentWords(headline)) {
    const isTaken = [...figures, ...labels, ...guessed].some((range) => overlaps(range, word))
    if (!isTaken && isName(pairing, word)) inName.fill(1, word.from, word.to)
  }
  const goesOn = (at: number): boolean =>
    inName[at] === inName[at - 1] && !story.tokens[at]!.entity.startsWith('B-')
  const names = (): Range[] => runsOf(headline, goesOn).filter(({ from }) => inName[from])
  for (const { from, to } of names().flatMap((name) => excusedWords(pairing, name)))
    inName.fill(0, from, to)
  return [...guessed, ...names()]
}

function isName(pairing: Pairing, word: Range): boolean {
  const { tokens, reader } = pairing.story
  const own = tokens.slice(word.from, word.to)
  const { entity, pos } = own[0]!
  if (isUnspaced(own[0]!)) return entity !== 'O' && mentionsOfName(pairing, word).length > 0
  // The tagger guesses capitals back, which is right only for a headline typed without any.
  const isTypedBare = !/\p{Lu}/u.test(pairing.story.article.title!)
  const capitals = own.filter(
    ({ shape, text }) => isCapital(shape) && (isTypedBare || /[\p{Lu}\d]/u.test(text)),
  )
  if (capitals.length === 0) return false
  if (entity !== 'O' || capitals.some(({ shape }) => shape !== 'capitalised')) return true
  if (isKnownName(pairing, identityAt(pairing.story, word))) return true
  // The capital may be that of a sentence, or of a headline in Title Case.
  const isNoun = reader.language.wordClasses.get(pos) === 'noun'
  return capitals.length === own.length && isNoun && pairing.rarityAt(word.from) > RARE
}
