// The tagger knows words and features only by 32-bit hashes, so it builds no strings as it runs and
// its file holds no text.

import type { Token } from '../text/tokens.ts'

const ZERO = 0x30
const NINE = 0x39

/** Folds a number into a hash; the order matters. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ Math.imul(value, 0x85ebca6b), 0x9e3779b1)
  return ((mixed ^ (mixed >>> 15)) + 0x7f4a7c15) | 0
}

/** Hashes part of a string. All digits count as one, so no particular number is ever learned. */
export function hashText(text: string, from = 0, to = text.length): number {
  let hash = 0
  for (let i = Math.max(from, 0); i < Math.min(to, text.length); i++) {
    const code = text.charCodeAt(i)
    hash = mix(hash, code >= ZERO && code <= NINE ? ZERO : code)
  }
  return hash
}

/** The spelling that the tagger sees: all links and e-mail addresses look alike. */
export function spelling({ key, shape }: Token): string {
  return shape === 'symbol' && key.length > 1 && /^\w./.test(key) ? '@@' : key.toLowerCase()
}

/** Hashes a run of tokens from the hashes of their spellings. */
export function hashRun(hashes: ArrayLike<number>, from: number, to: number): number {
  let hash = hashes[from]!
  for (let i = from + 1; i < to; i++) hash = mix(hash, hashes[i]!)
  return hash
}

export function hashTokens(tokens: readonly Token[]): number[] {
  return tokens.map((token) => hashText(spelling(token)))
}

/** Hashes the run of `size` tokens that starts at each token; 0 where the sentence ends first. */
export function hashRuns(hashes: readonly number[], size: number): number[] {
  return hashes.map((_, i) => (i + size <= hashes.length ? hashRun(hashes, i, i + size) : 0))
}

export function hashPhrase(tokens: readonly Token[]): number {
  return hashRun(hashTokens(tokens), 0, tokens.length)
}
