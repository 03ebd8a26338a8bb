// What a phrase names: told by its words and their neighbours, and by the generator where that ran.

import { hashOf } from '../sources/known-tags/terms.ts'
import { examined } from '../sources/scale.ts'
import { typeChances } from '../sources/spans.ts'
import type { Candidate } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { KEYPHRASE_TYPES, type KeyphraseType } from '../text/standard.ts'
import { classify, type Classifier, type Cue } from './classifier.ts'

/** Keeps the generator from overruling everything else. */
const DOUBT = 0.02

export function typeCues(story: Story, { identity, parts, ranges }: Candidate): Cue[] {
  const { tokens } = story
  const cues: Cue[] = []
  const add = (cue: string, strength = 1): number => cues.push([hashOf(cue), strength])
  add(`whole ${identity}`, 1.5)
  add(`length ${Math.min(parts.length, 6)} ${ranges.length > 0}`)
  for (const count of [1, 2]) {
    add(`first ${parts.slice(0, count).join(' ')} ${count}`)
    add(`last ${parts.slice(-count).join(' ')} ${count}`)
  }
  for (const part of parts) add(`word ${part}`, 1 / Math.sqrt(parts.length))
  for (const count of [2, 3]) add(`ending ${identity.slice(-count)}`, 0.5)

  const some = examined(ranges)
  const [each, near] = [1 / some.length, 0.7 / Math.sqrt(some.length)]
  const keyAt = (at: number): string => tokens[at]?.key ?? ''
  for (const { from, to } of some) {
    const [first, last] = [tokens[from]!, tokens[to - 1]!]
    add(`shapes ${first.shape} ${last.shape} ${Math.min(to - from, 4)}`, each)
    add(`entities ${first.entity} ${last.entity}`, each)
    add(`pos ${first.pos} ${last.pos}`, each)
    add(`before ${keyAt(from - 1)}`, near)
    add(`after ${keyAt(to)}`, near)
    add(`before ${keyAt(from - 2)} ${keyAt(from - 1)}`, near)
    add(`after ${keyAt(to)} ${keyAt(to + 1)}`, near)
  }
  return cues
}

export function typeOf(
  story: Story,
  candidate: Candidate,
  classifier: Classifier,
  spanRoles?: Float32Array,
): KeyphraseType {
  const inContext = spanRoles && typeChances(spanRoles, examined(candidate.ranges))
  const chances = classify(classifier, typeCues(story, candidate)).map(
    (chance, type) => chance * (DOUBT + (inContext?.[type] ?? 0)),
  )
  // Two surnames with an ampersand are a firm or a band, and in any case not one person.
  if (candidate.keys.includes('&')) chances[KEYPHRASE_TYPES.indexOf('person')] = 0
  return KEYPHRASE_TYPES[chances.indexOf(Math.max(...chances))]!
}
