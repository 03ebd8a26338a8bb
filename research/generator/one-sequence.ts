// The paper's own target: all of an article's phrases in one sequence.

import type { Generation, Proposal } from '../../src/generator/generate.ts'
import type { Beam } from '../../src/generator/search.ts'
import { identityOfKeys } from '../../src/text/phrases.ts'
import { occurrences, type Example } from '../../src/training/generator/examples.ts'

export const SEPARATOR = '<next>'
export const SEQUENCE_BEAM: Beam = { width: 50, maxLength: 40, floor: 0 }

/** Present phrases by first occurrence, then absent ones. */
export function toOneSequence(example: Example, separator: number): Example {
  const { tokenIds } = example.context
  const place = (phrase: number[]): number => occurrences(tokenIds, phrase)[0] ?? tokenIds.length
  const sequence = example.phrases
    .map(({ forms }) => forms[0]!)
    .toSorted((a, b) => place(a) - place(b))
    .flatMap((phrase) => [separator, ...phrase])
  const forms = [sequence.slice(1, SEQUENCE_BEAM.maxLength + 1)]
  return { ...example, phrases: [{ forms, core: true, type: -1 }] }
}

/** Pools the beam: a phrase gets the probability of all the sequences that hold it. */
export function toPhrases(generation: Generation): Generation {
  const phrases = new Map<string, Proposal>()
  for (const sequence of generation.proposals.values()) {
    const parts = sequence.keys
      .join(' ')
      .split(` ${SEPARATOR} `)
      .map((part) => part.split(' '))
    for (const [identity, keys] of new Map(parts.map((part) => [identityOfKeys(part), part]))) {
      const probability = sequence.probability + (phrases.get(identity)?.probability ?? 0)
      phrases.set(identity, { ...sequence, keys, probability })
    }
  }
  return {
    ...generation,
    proposals: new Map([...phrases].sort(([, a], [, b]) => b.probability - a.probability)),
  }
}
