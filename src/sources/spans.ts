// The stretches of the article that the generator's span head takes for tags, and what it takes them for.

import { Role, SPAN_ROLES } from '../generator/parameters.ts'
import type { Story } from '../story/story.ts'
import type { Range } from '../text/phrases.ts'
import { KEYPHRASE_TYPES } from '../text/standard.ts'
import { ballot } from './ballot.ts'
import { examined, most, ofProbability, total } from './scale.ts'
import type { Evidence, Findings } from './source.ts'

const QUOTA = 50
const LONGEST = 14
/** A token less likely than this to be in a tag is no part of a span. */
const FAINTEST = 0.01

export function spans({ story, generation }: Evidence): Findings {
  const { spanRoles: roles, titleToContext } = generation
  const role = (at: number, column: number): number => roles[at * SPAN_ROLES + column] ?? 0
  const strength = (range: Range): number => spanStrength(roles, range)
  return {
    offers: { article: strongSpans(story, roles) },
    describe({ ranges: all }) {
      const ranges = examined(all)
      const mean = (of: (range: Range) => number): number =>
        total(ranges, of) / (ranges.length || 1)
      const core = (range: Range): number => meanRole(roles, range, Role.core)
      const strongest = most(ranges, strength)
      return {
        logStrongest: ofProbability(strongest),
        strongest: 3 * strongest,
        meanStrength: 3 * mean(strength),
        totalStrength: Math.log1p(total(ranges, strength)),
        begins: 2 * mean(({ from }) => role(from, Role.begin)),
        ends: 2 * mean(({ to }) => role(to - 1, Role.end)),
        inside: 2 * mean((range) => meanRole(roles, range, Role.inside)),
        insideBefore: 2 * mean(({ from }) => role(from - 1, Role.inside)),
        insideAfter: 2 * mean(({ to }) => role(to, Role.inside)),
        endsWithin: 2 * mean(({ from, to }) => meanRole(roles, { from, to: to - 1 }, Role.end)),
        beginsWithin:
          2 * mean(({ from, to }) => meanRole(roles, { from: from + 1, to }, Role.begin)),
        bestCore: 3 * most(ranges, core),
        meanCore: 3 * mean(core),
        type: typeChances(roles, ranges),
        titleAttention: ofProbability(total(ranges, (range) => sumOver(titleToContext, range))),
      }
    },
  }
}

/** For each type, the chance that a tag in these places has it. */
export function typeChances(roles: Float32Array, ranges: readonly Range[]): number[] {
  return KEYPHRASE_TYPES.map(
    (_, type) =>
      total(ranges, (range) => meanRole(roles, range, Role.firstType + type)) /
      (ranges.length || 1),
  )
}

function sumOver(values: Float32Array, { from, to }: Range): number {
  let sum = 0
  for (let i = from; i < to; i++) sum += values[i]!
  return sum
}

function meanRole(roles: Float32Array, { from, to }: Range, column: number): number {
  let sum = 0
  for (let i = from; i < to; i++) sum += roles[i * SPAN_ROLES + column]!
  return sum / (to - from || 1)
}

/** How likely the range is to be a tag, from its first token's begin and its last one's end. */
function spanStrength(roles: Float32Array, { from, to }: Range): number {
  let inside = 1
  for (let i = from; i < to; i++) inside = Math.min(inside, roles[i * SPAN_ROLES + Role.inside]!)
  const ends = roles[from * SPAN_ROLES + Role.begin]! * roles[(to - 1) * SPAN_ROLES + Role.end]!
  return Math.cbrt(ends * inside)
}

/** Word boundaries play no part, since a segmenter errs most on the names that make tags. */
function strongSpans(story: Story, roles: Float32Array): string[][] {
  const { tokens } = story
  const votes = ballot(story)
  tokens.forEach(({ sentence }, from) => {
    if (roles[from * SPAN_ROLES + Role.begin]! < FAINTEST) return
    for (let to = from + 1; to <= from + LONGEST && tokens[to - 1]?.sentence === sentence; to++) {
      if (roles[(to - 1) * SPAN_ROLES + Role.inside]! < FAINTEST) break
      const strength = spanStrength(roles, { from, to })
      if (strength >= FAINTEST) votes.cast({ from, to }, strength ** 3)
    }
  })
  return votes.leaders(QUOTA)
}
