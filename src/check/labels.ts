// The parts of a headline that label the article and claim nothing: a column, a series, the outlet.

import type { Range } from '../text/phrases.ts'
import { runsOf, type Pairing } from './pairing.ts'

/** 丨 is a Han character, but Chinese headlines use it as a bar. */
const BAR = /^[|｜丨／]$/
const BRACKETS = /^[[【].*[\]】]$/
/** In words. */
const LONGEST = { beside: 6, closing: 3 }

/** What stands in square brackets, on the short side of a bar, or after a last dash. */
export function labelsOf({ story: { tokens }, headline }: Pairing): Range[] {
  const textAt = (at: number): string => tokens[at]!.text
  const sizeOf = ({ from, to }: Range): number =>
    tokens.slice(from, to).filter(({ startsWord, shape }) => startsWord && shape !== 'symbol')
      .length
  const isMinor = (part: Range, longest: number): boolean =>
    sizeOf(part) <= longest && 2 * sizeOf(part) < sizeOf(headline)
  const isDash = (at: number): boolean =>
    tokens[at]!.key === '-' && tokens[at - 1]!.end < tokens[at]!.start && !/\d/.test(textAt(at - 1))

  const bracketed = runsOf(
    headline,
    (at) => !/^[[【]$/.test(textAt(at)) && !/^[\]】]$/.test(textAt(at - 1)),
  ).filter(({ from, to }) => BRACKETS.test(textAt(from) + textAt(to - 1)))
  const barred = runsOf(headline, (at) => !BAR.test(textAt(at - 1)))
  const closing = runsOf(headline, (at) => !isDash(at)).slice(-1)
  return [
    ...[...bracketed, ...barred].filter((part) => isMinor(part, LONGEST.beside)),
    ...closing.filter((part) => isMinor(part, LONGEST.closing)),
  ]
}
