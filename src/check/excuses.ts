// Words with a capital that a story need not have: ranks, labels, and everyday words in Title Case.

import { isHonorific } from '../ranking/honorifics.ts'
import { share } from '../sources/scale.ts'
import { keysAt } from '../story/story.ts'
import type { Range } from '../text/phrases.ts'
import { aliasesOf, isKnownName, typeKnownFor } from './aliases.ts'
import { mentionsOfName, namedParts } from './forms.ts'
import { labelsOf } from './labels.ts'
import { identityAt, overlaps, wordsIn, type Pairing, type Word } from './pairing.ts'

/** Real stories seldom lack a name. These rates mark a word as none, by where its capital stands. */
const UNSAID = { anywhere: 0.5, whereAllHaveOne: 0.2 }
/** The share of a headline's longer words that have a capital. */
const TITLE_CASE = 0.75

/** The words of a seeming name that the story lacks, and that are no reason for a flag. */
export function excusedWords(pairing: Pairing, name: Range): Range[] {
  const { story, wording, unsaidRate } = pairing
  if (mentionsOfName(pairing, name).length > 0) return []
  const identity = identityAt(story, name)
  // A person or a place is a claim even there, unless it only opens a longer name: USA Today.
  const isClaim =
    ['person', 'place'].includes(typeKnownFor(pairing, identity) ?? '') &&
    !hasCapital(pairing, name.to)
  if (!isClaim && labelsOf(pairing).some((label) => overlaps(label, name))) return [name]
  if (isKnownName(pairing, identity)) return []

  function isEveryday(word: Word): boolean {
    if (isKnownName(pairing, word.identity) || aliasesOf(pairing, word.identity).length > 0)
      return false
    if (isPrefixed(pairing, word)) return true
    const rate = unsaidRate(word.identity)
    if (!needsCapital(pairing, word)) return (rate ?? 0) >= UNSAID.anywhere
    if (rate !== undefined && rate >= UNSAID.whereAllHaveOne) return true
    return wording.everydayEnding?.test(word.identity) ?? false
  }
  return wordsIn(story, name)
    .filter((word) => mentionsOfName(pairing, word).length === 0)
    .filter((word) => isHonorific(story, keysAt(story, word)) || isEveryday(word))
}

/** The only capital of Ex-minister or U-turn is in what comes before the hyphen. */
function isPrefixed(pairing: Pairing, { from }: Range): boolean {
  const hasHyphen = /\p{Pd}/u.test(pairing.story.tokens[from]!.text)
  return (
    hasHyphen && namedParts(pairing, from).every((part) => part.length === 1 && !/\d/.test(part))
  )
}

/** Whether any word would have one there: at the start of a clause, or in Title Case. */
function needsCapital(pairing: Pairing, { from, to }: Range): boolean {
  if (to - from > 1) return false
  const tokens = pairing.story.tokens.slice(0, pairing.headline.to)
  const longer = [...tokens.keys()].filter((at) => /^\p{L}{4}/u.test(tokens[at]!.text))
  const opensClause = /^[:"'.?!]?$/.test(tokens[from - 1]?.key ?? '')
  return (
    share(longer, (at) => hasCapital(pairing, at)) >= TITLE_CASE ||
    (opensClause && !hasCapital(pairing, to))
  )
}

/** As typed, and within the headline. */
function hasCapital({ story, headline }: Pairing, at: number): boolean {
  return at < headline.to && /^\p{Lu}/u.test(story.tokens[at]!.text)
}
