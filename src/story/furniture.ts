// What stands in an article but is no part of its story: credits, teasers, share buttons, and the
// labels of a transcript's speakers.

import type { Furniture } from '../languages/language.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import type { Turn } from './turns.ts'

/** In tokens. */
const LONGEST = { line: 30, byline: 6 }
const NETWORKS = 'facebook|zalo|twitter|x|linkedin|whatsapp|instagram|email|微信|微博|朋友圈'
const MORE_BUTTONS = new RegExp(`^(?:${NETWORKS})+$`)

/** For each token, 1 if it is such. */
export function markAsides(
  tokens: readonly TaggedToken[],
  { labels, buttons, bylines, credits }: Furniture,
  turns: readonly Turn[],
): Uint8Array {
  const asides = new Uint8Array(tokens.length)
  const ownLine = new RegExp(`^(?:${labels}):|^(?:${buttons}):?(?:${NETWORKS})*$`)

  function isLine(sentence: TaggedToken[], followsOne: boolean): boolean {
    const words = sentence.filter(({ key, shape }) => shape !== 'symbol' || key === ':')
    // "Theo VTV" or "By the sports desk": a short line with no full stop.
    const isByline =
      bylines.includes(words[0]?.key ?? '') &&
      words.length <= LONGEST.byline &&
      !sentence.some(({ key }) => /^[.,]$/.test(key))
    const text = words.map(({ key }) => key).join('')
    return isByline || ownLine.test(text) || (followsOne && MORE_BUTTONS.test(text))
  }

  for (let from = 0, to = 1; from < tokens.length; from = to++) {
    while (tokens[to]?.sentence === tokens[from]!.sentence) to++
    if (tokens[from]!.field === 'title') continue
    const sentence = tokens.slice(from, to)
    if (sentence.length <= LONGEST.line && isLine(sentence, asides[from - 1] === 1))
      asides.fill(1, from, to)
    else if (credits) markMatches(sentence, credits, asides.subarray(from, to))
  }

  let turn = -1
  tokens.forEach(({ field, start }, i) => {
    while (field === 'body' && start >= (turns[turn + 1]?.start ?? Infinity)) turn++
    if (turn >= 0 && start < turns[turn]!.end) asides[i] = 1
  })
  return asides
}

function markMatches(sentence: TaggedToken[], pattern: RegExp, marks: Uint8Array): void {
  const keys = sentence.map(({ key }) => key)
  let [at, offset] = [0, 0]
  for (const { 0: match, index } of keys.join('').matchAll(pattern)) {
    for (; offset < index + match.length; offset += keys[at++]!.length) {
      if (offset >= index) marks[at] = 1
    }
  }
}
