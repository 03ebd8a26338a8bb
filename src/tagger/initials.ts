// The full stop of U.S. may also end its sentence. What follows tells: "in the U.S. Ministers said"
// goes on with an everyday word, and "the U.S. Senate said" with a name.

import { CAPITALS } from './lexicon.ts'
import { readSentence, type Sentence } from './sentence.ts'
import type { Table } from './table.ts'

const INITIALS = /^(?:[A-Z]\.)+[A-Z]$/
/** Initials as early as this are the sentence's subject, not its end. */
const SHORTEST_SENTENCE = 4

export function splitAfterInitials(lexicon: Table, sentence: Sentence): Sentence[] {
  const { tokens, shapes, ofToken } = sentence
  const at = tokens.findIndex(
    ({ key }, i) =>
      key === '.' &&
      i >= SHORTEST_SENTENCE &&
      INITIALS.test(tokens[i - 1]!.text) &&
      shapes[i + 1] === 'capitalised' &&
      shapes[i + 2] === 'lower' &&
      isEveryday(ofToken('capitals')[i + 1]!),
  )
  if (at < 0) return [sentence]
  return [
    readSentence(lexicon, tokens.slice(0, at + 1)),
    ...splitAfterInitials(lexicon, readSentence(lexicon, tokens.slice(at + 1))),
  ]
}

function isEveryday(capitals: number): boolean {
  return capitals === CAPITALS.never
}
