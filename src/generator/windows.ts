// Cuts an article into the windows that the encoder reads.

import { bucket } from '../nn/layers.ts'
import { hashText, mix } from '../tagger/hash.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import type { Context } from './context.ts'
import type { Window } from './features.ts'

/** Up to this many windows, an edit has few others to spare. */
const FEW = 3
/** How far a cut may stray from its even place, as a share of the longest window. */
const REACH = 0.05

/** They cover the tokens in order. Their lengths differ, and none is over `longest`. */
export function toWindows(
  context: Context,
  tokens: readonly TaggedToken[],
  longest: number,
): Window[] {
  const { length } = tokens
  if (length > FEW * longest) return steadyWindows(context, tokens, longest)
  const width = bucket(length / Math.ceil(length / longest), 32)
  return Array.from({ length: Math.ceil(length / width) }, (_, i) => ({
    context,
    from: i * width,
    to: Math.min((i + 1) * width, length),
  }))
}

/**
 * The cuts and the places follow the text and not its exact length, so that adding or dropping a
 * word leaves the other windows as they were.
 */
function steadyWindows(
  context: Context,
  tokens: readonly TaggedToken[],
  longest: number,
): Window[] {
  const { length } = tokens
  const reach = Math.floor(REACH * longest)
  const stride = longest - 2 * reach
  const count = Math.ceil(length / stride)
  const cuts = Array.from({ length: count - 1 }, (_, i) => {
    const even = Math.round(((i + 1) * length) / count)
    return bestCut(tokens, even - reach, even + reach)
  })
  return [0, ...cuts].map((from, i) => ({
    context,
    from,
    to: cuts[i] ?? length,
    nominal: { from: i * stride, length: count * stride },
  }))
}

/** The start of a sentence if there is one, and among equals a lot drawn from the tokens there. */
function bestCut(tokens: readonly TaggedToken[], first: number, last: number): number {
  let [best, most] = [first, -Infinity]
  for (let at = first; at <= last; at++) {
    const [before, token] = [tokens[at - 1]!, tokens[at]!]
    const lot = mix(hashText(before.key), hashText(token.key)) / 2 ** 32
    const merit = Number(before.sentence !== token.sentence) + lot
    if (merit > most) [best, most] = [at, merit]
  }
  return best
}
