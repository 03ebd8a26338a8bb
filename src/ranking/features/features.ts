// Describes each candidate for the ranker's network. No feature says which phrase it is, so what the
// ranker learns carries over to other outlets.

import { identityPart } from '../../text/phrases.ts'
import { tally } from '../../text/tally.ts'
import type { Evidence, Pooled } from '../pool.ts'
import { contains } from '../variants.ts'
import { habitFeatures } from './habits.ts'
import { occurrenceFeatures } from './occurrences.ts'
import { most, ofCount, ofProbability, oneHot, share, total } from './scale.ts'

const LENGTHS = 5
/** The column that says how much the article is about the candidate, by plain counting. */
export const PROMINENCE = 0

export function describeCandidates(evidence: Evidence, pool: Pooled[]): number[][] {
  const { story, generation, affinities } = evidence
  const likelihoods = new Map(
    pool.map((each) => [each, generation.proposals.get(each.identity)?.probability ?? 0]),
  )
  const likelihoodOf = (candidate: Pooled): number => likelihoods.get(candidate)!
  const likely = pool
    .filter((candidate) => likelihoodOf(candidate) > 0)
    .sort((a, b) => likelihoodOf(b) - likelihoodOf(a))
  const bestAffinity = most(pool, ({ tag }) => (tag === undefined ? 0 : affinities[tag]!))
  const counts = tally(story.tokens.map(({ key }) => identityPart(key)))
  const [title, lead] = ['title', 'lead'].map(
    (name) =>
      new Set(
        story.tokens.filter(({ field }) => field === name).map(({ key }) => identityPart(key)),
      ),
  ) as [Set<string>, Set<string>]

  const ofArticle = [
    ofCount(story.tokens.length) - 3,
    ...generation.styles,
    3 * most(likely, likelihoodOf),
    total(likely, likelihoodOf),
    6 * bestAffinity,
  ]
  return pool.map((candidate) => {
    const { identity, keys, ranges } = candidate
    const parts = keys.map(identityPart).filter((part) => part !== '')
    const longer = likely.filter((other) => contains(other, candidate))
    const shorter = likely.filter((other) => contains(candidate, other))
    const byStyle =
      generation.proposals.get(identity)?.byStyle ?? Array.from(generation.styles, () => 0)
    // A story names its subject in full once, and by the last word from then on.
    const lastWordCount = ofCount(counts.get(parts.at(-1)!) ?? 0)
    const titleShare = share(parts, (part) => title.has(part))
    return [
      ranges.length > 0 ? lastWordCount + titleShare : 0,
      lastWordCount,
      titleShare,
      Number(title.has(parts.at(-1)!)),
      ...ofArticle,
      Number(ranges.length > 0),
      ...oneHot(Math.min(parts.length, LENGTHS) - 1, LENGTHS),
      Number(keys.some((key) => /\d/.test(key))),
      Number(parts.some((part) => /\d/.test(part) && !counts.has(part))),
      share(parts, (part) => counts.has(part)),
      share(parts, (part) => title.has(part) || lead.has(part)),
      ofCount(Math.min(...parts.map((part) => counts.get(part) ?? 0))),
      ofCount(most(parts, (part) => counts.get(part) ?? 0)),
      ofProbability(likelihoodOf(candidate)),
      3 * Math.sqrt(likelihoodOf(candidate)),
      ofCount(likely.includes(candidate) ? likely.indexOf(candidate) : pool.length),
      ...byStyle.map(ofProbability),
      ...[longer, shorter].flatMap((variants) => [
        ofProbability(total(variants, likelihoodOf)),
        3 * Math.sqrt(most(variants, likelihoodOf)),
        ofCount(most(variants, (variant) => variant.ranges.length)),
        ofCount(variants[0]?.ranges.length ?? 0),
      ]),
    ].concat(habitFeatures(evidence, candidate, bestAffinity), occurrenceFeatures(evidence, ranges))
  })
}
