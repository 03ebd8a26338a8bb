// Where no ranking has been fitted, the archive's counts move its own tags by a fixed rule. Any other
// phrase keeps the method's score.

import { isPresent } from '../story/candidate.ts'
import type { HouseCandidate } from './candidates.ts'

/** From this affinity up, the story is on the tag's subject. */
const ON_SUBJECT = 1 / 3
/** A tag loses ground if it was given to fewer than this share of the articles that name it. */
const USUAL_RATE = 0.15
const MOST_CHANCE = 0.9

export function byHabit(candidate: HouseCandidate): number {
  const { score, tag, affinity } = candidate
  if (!tag) return score
  const { given, taggedAbsent } = tag
  const [seen, givenWhenSeen] = [tag.opening + tag.body, given - taggedAbsent]
  const fit = Math.min(1, affinity / ON_SUBJECT)
  const [habit, kept] = isPresent(candidate)
    ? [
        ((1 + fit) * givenWhenSeen) / (seen + 2),
        Math.min(1, (givenWhenSeen + 1) / (USUAL_RATE * seen + 1)) ** 0.25,
      ]
    : [(fit ** 2 * taggedAbsent) / (given + 2), 1]
  const chance = Math.min(MOST_CHANCE, habit + (0.4 * fit ** 2 * given) / (given + 3))
  // The method and the habit are two reasons for a tag, and either is enough.
  return 1 - (1 - kept * score) * (1 - chance)
}
