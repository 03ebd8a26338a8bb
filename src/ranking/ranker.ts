// The `auto` method, in every language: pool the sources' phrases, score each by itself, and then
// score the best again as members of one list.

import type { Generation } from '../generator/generate.ts'
import { findTag } from '../sources/known-tags/known-tags.ts'
import {
  bestFirst,
  contains,
  type Named,
  type Pooled,
  type Scored,
  type Chances,
} from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { KEYPHRASE_TYPES } from '../text/standard.ts'
import { describeCompany, LEADERS } from './company.ts'
import { MOST_SHOWN, topOfEachKind } from './cut.ts'
import type { Ranker } from './file.ts'
import { isGrounded } from './grounds.ts'
import { withoutHonorific } from './honorifics.ts'
import { oneNameEach } from './mentions.ts'
import { name } from './naming.ts'
import { gatherPool, type Pool } from './pool.ts'

export type Ranked = Named & Chances

/** More than `LEADERS`, since some are dropped or merged. */
const SHORTLIST = LEADERS + 12

/**
 * Both lists are best first. `ranked` has all that could make the default list, and as a rule `depth`
 * of each kind or more.
 */
export function rank(
  ranker: Ranker,
  story: Story,
  generation: Generation,
  depth: number,
): { ranked: Ranked[]; pooled: Pooled[] } {
  const pool = gatherPool({ story, generation, lore: ranker.lore })
  const alone = ranker.alone(pool.table)
  const phrases = shortlist({ ...ranker, alone: () => alone }, story, generation, pool, depth)
  const chances = ranker.inList(describeCompany(phrases, ranker.lore, story))
  const listed = bestFirst(phrases.map((phrase, i) => Object.assign(phrase, chances[i])))
  const pooled = pool.candidates.flatMap(({ ranges: [range] }, i) =>
    range ? { range, ...alone[i]! } : [],
  )
  return { ranked: withoutVariants(listed), pooled: bestFirst(pooled) }
}

/** Beside a tag, a longer or shorter one of its type stays only as a topic likelier kept than not. */
function withoutVariants(phrases: Ranked[]): Ranked[] {
  const kept: Ranked[] = []
  for (const phrase of phrases) {
    const isVariant = (better: Ranked): boolean =>
      better.type === phrase.type &&
      (contains(phrase, better) || (contains(better, phrase) && !standsApart(phrase, better)))
    const isRepeat = kept.some(({ identity }) => identity === phrase.identity)
    if (
      !isRepeat &&
      ((phrase.type === 'topic' && phrase.score > 0.5) ||
        !kept.slice(0, MOST_SHOWN).some(isVariant))
    )
      kept.push(phrase)
  }
  return kept
}

/** Most of its mentions are outside the longer phrase. */
function standsApart(phrase: Ranked, longer: Ranked): boolean {
  return phrase.ranges.length > 2 * Math.max(longer.ranges.length, 1)
}

export function shortlist(
  ranker: Pick<Ranker, 'lore' | 'types' | 'alone'>,
  story: Story,
  { spanRoles }: Generation,
  { candidates, table }: Pool,
  depth: number,
): Ranked[] {
  const chances = ranker.alone(table)
  const scored = bestFirst(
    candidates.map((candidate, i) => Object.assign({}, candidate, chances[i])),
  )
  const named = (phrase: Scored & Chances): Ranked => name(story, phrase, { ranker, spanRoles })
  const { known } = ranker.lore
  const isPlace = (keys: readonly string[]): boolean =>
    KEYPHRASE_TYPES[known.types[findTag(known, story.identityOf(keys)) ?? -1] ?? -1] === 'place'
  const prepare = (some: typeof scored): Ranked[] =>
    some
      .map((phrase) => withoutHonorific(story, named(phrase), named, isPlace))
      .filter((phrase) => isGrounded(story, phrase))
  const leaders = oneNameEach(story, prepare(scored.slice(0, SHORTLIST)), ranker.lore)
  const rest = new Set(scored.slice(SHORTLIST))
  const wanted = topOfEachKind([...leaders, ...rest], 2 * depth).filter((phrase) =>
    rest.has(phrase),
  )
  return [...leaders, ...prepare(wanted)]
}
