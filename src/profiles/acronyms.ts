// A newsroom's acronym is no everyday word: CA is not "ca", nor CAN "can". text/acronyms.ts knows the
// common ones, but a vocabulary can hold any.

import { showsCase, type Story } from '../story/story.ts'
import type { Range } from '../text/phrases.ts'

const ACRONYM = /^[A-ZĐ]{2,5}$/
/** Some houses write Nasa and Fifa, but An and May are names of their own. */
const SPOKEN_AS_A_WORD = /^\p{Lu}\p{Ll}{3,}$/u
const HAS_CAPITALS = /\p{Lu}.*\p{Lu}/u
/** More words than this, all in capitals, are a shout and tell nothing. */
const SHOUT = 3

/** Whether `text`, which has the identity of `name`, means it. */
export function means(text: string, name: string): boolean {
  return !ACRONYM.test(name) || HAS_CAPITALS.test(text) || SPOKEN_AS_A_WORD.test(text)
}

/** Of the places that have the identity of `name`, those that mean it. */
export function mentionsOf(story: Story, name: string, ranges: Range[]): Range[] {
  if (!ACRONYM.test(name)) return ranges
  return ranges.filter((range) => {
    const words = story.tokens.slice(range.from, range.to).map(({ text }) => text)
    const text = words.join(' ')
    if (SPOKEN_AS_A_WORD.test(text)) return showsCase(story, range)
    return HAS_CAPITALS.test(text) && !isShouted(story, range.from)
  })
}

function isShouted({ tokens }: Story, at: number): boolean {
  const { field, sentence } = tokens[at]!
  const words = tokens
    .slice(Math.max(0, at - 2 * SHOUT), at + 2 * SHOUT)
    .filter((token) => token.field === field && token.sentence === sentence)
    .filter(({ text }) => /\p{L}/u.test(text))
  return words.length > SHOUT && words.every(({ shape }) => shape === 'upper')
}
