// The `auto` method: candidates from every source, scored by one small network, as one list.

import type { Generation } from '../generator/generate.ts'
import type { Scored, Story } from './candidate.ts'
import { describeCandidates } from './features/features.ts'
import { withoutGuesses } from './guesses.ts'
import { restyle, type MarkRates } from './house-style.ts'
import { withoutFurniture } from './in-story.ts'
import { affinities, type KnownTags } from './known-tags/known-tags.ts'
import { scoreRows, type Scorer } from './network.ts'
import { oneNameEach } from './people.ts'
import { poolCandidates, type Evidence } from './pool.ts'
import { withoutStrangers } from './strangers.ts'
import { thinVariants } from './variants.ts'

export interface Ranker {
  known: KnownTags
  posTags: string[]
  markRates: MarkRates
  /** One for each style, lest the commonest outlet's habits rank all text. The caller frees them. */
  scorers: Scorer[]
}

export function gatherEvidence(
  { known, posTags, markRates }: Omit<Ranker, 'scorers'>,
  story: Story,
  generation: Generation,
): Evidence {
  return {
    story,
    generation: restyle(generation, story.article, markRates),
    known,
    posTags,
    affinities: affinities(known, story.tokens),
  }
}

export async function rank(
  ranker: Ranker,
  story: Story,
  generation: Generation,
): Promise<Scored[]> {
  const evidence = gatherEvidence(ranker, story, generation)
  const pool = poolCandidates(evidence)
  const { styles } = evidence.generation
  const scorer = ranker.scorers[styles.indexOf(Math.max(...styles))]!
  const scores = await scoreRows(scorer, describeCandidates(evidence, pool))
  const scored = pool.map((candidate, i) => ({ ...candidate, score: scores[i]! }))
  const grounded = withoutGuesses(withoutFurniture(scored, story), story)
  return thinVariants(oneNameEach(withoutStrangers(grounded, story, ranker.known), story))
}
