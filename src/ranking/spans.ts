// The stretches of the article that the generator's span head, or the tagger, takes for phrases.

import { SPAN_ROLES } from '../generator/parameters.ts'
import { LONGEST_PHRASE } from '../generator/search.ts'
import type { TaggedToken } from '../tagger/labels.ts'
import { identityOfKeys, type Range } from '../text/phrases.ts'

/** A token less likely than this to be in a keyphrase is no part of a span. */
const FAINTEST = 0.002

export interface SpanVote {
  keys: string[]
  strength: number
}

/** How likely the range is to be a keyphrase, from its first token's begin and its last one's end. */
export function spanStrength(roles: Float32Array, { from, to }: Range): number {
  let inside = 1
  for (let i = from; i < to; i++) inside = Math.min(inside, roles[i * SPAN_ROLES + 1]!)
  return Math.cbrt(roles[from * SPAN_ROLES]! * roles[(to - 1) * SPAN_ROLES + 2]! * inside)
}

/** Runs of whole words by identity, the strongest first. Each occurrence adds to the strength. */
export function strongSpans(
  tokens: readonly TaggedToken[],
  roles: Float32Array,
): [string, SpanVote][] {
  const votes = new Map<string, SpanVote>()
  const mayJoin = (i: number, first: TaggedToken): boolean =>
    tokens[i]?.sentence === first.sentence &&
    tokens[i].shape !== 'symbol' &&
    roles[i * SPAN_ROLES + 1]! >= FAINTEST
  tokens.forEach((first, from) => {
    if (!first.startsWord) return
    for (let to = from + 1; to <= from + LONGEST_PHRASE && mayJoin(to - 1, first); to++) {
      const strength = spanStrength(roles, { from, to })
      if (strength < FAINTEST || tokens[to]?.startsWord === false) continue
      const keys = tokens.slice(from, to).map(({ key }) => key)
      const identity = identityOfKeys(keys)
      votes.set(identity, {
        keys,
        strength: Math.hypot(strength, votes.get(identity)?.strength ?? 0),
      })
    }
  })
  return [...votes].sort(([, a], [, b]) => b.strength - a.strength)
}

/** Names and runs of nouns and adjectives, by how often they recur: the whole article counts alike. */
export function recurringChunks(tokens: readonly TaggedToken[]): [string, SpanVote][] {
  const votes = new Map<string, SpanVote>()
  const add = (from: number, to: number): void => {
    if (to === from || to - from > LONGEST_PHRASE) return
    const keys = tokens.slice(from, to).map(({ key }) => key)
    const identity = identityOfKeys(keys)
    votes.set(identity, {
      keys,
      strength: (votes.get(identity)?.strength ?? 0) + Math.min(keys.length, 3),
    })
  }
  let [chunk, name] = [0, 0]
  tokens.forEach(({ sentence, entity }, i) => {
    const next = tokens[i + 1]?.sentence === sentence ? tokens[i + 1] : undefined
    if (!entity.startsWith('I')) name = i
    if (entity !== 'O' && !next?.entity.startsWith('I')) add(name, i + 1)
    if (!isNominal(tokens[i])) chunk = i + 1
    else if (!isNominal(next)) {
      add(chunk, i + 1)
      chunk = i + 1
    }
  })
  return [...votes].sort(([, a], [, b]) => b.strength - a.strength)
}

/** Nouns and adjectives, in VLSP's tag set and in the Penn Treebank's. */
const NOMINAL = new Set(['N', 'Np', 'Ny', 'A', 'FW', 'NN', 'NNS', 'NNP', 'NNPS', 'JJ'])

export function isNominal(token: TaggedToken | undefined): boolean {
  return token !== undefined && token.shape !== 'symbol' && NOMINAL.has(token.pos)
}
