// Describes each phrase by the company that it would keep: whether a better one says the same, or
// rules it out, and how many of its type come before it.

import { pairHash, type Lore } from '../sources/lore.ts'
import { ofCount, oneHot, share, total } from '../sources/scale.ts'
import type { Features } from '../sources/source.ts'
import { contains, isPresent, type Named, type Chances } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { KEYPHRASE_TYPES } from '../text/standard.ts'
import { isGlossOf } from './short-forms.ts'
import { toTable, type Table } from './table.ts'

type Phrase = Named & Chances

/** Only this many of the best are company for the others, so a longer list changes no score. */
export const LEADERS = 28

/** `phrases` is best first. */
export function describeCompany(phrases: Phrase[], lore: Lore, story: Story): Table {
  const leaders = phrases.slice(0, LEADERS)
  const rows = phrases.map((phrase, place): Features[] => {
    const [better, worse] = [leaders.slice(0, place), leaders.slice(place + 1)]
    const alike = better.filter(({ type }) => type === phrase.type)
    const own = {
      logit: logitOf(phrase.score),
      coreLogit: logitOf(phrase.core),
      score: 2 * phrase.score,
      core: 2 * phrase.core,
      place: ofCount(place),
      present: isPresent(phrase),
      count: ofCount(phrase.ranges.length),
      length: ofCount(phrase.parts.length),
      type: oneHot(KEYPHRASE_TYPES.indexOf(phrase.type), KEYPHRASE_TYPES.length),
      expectedBefore: total(better, ({ score }) => score) / 4,
      expectedOfType: total(alike, ({ score }) => score) / 2,
      expectedInAll: total(leaders, ({ score }) => score) / 4 - 2,
    }
    return [own, ...[better, worse].map((others) => strongestTies(phrase, others, lore, story))]
  })
  return toTable(rows, ['own', 'better', 'worse'])
}

function logitOf(chance: number): number {
  return Math.log((chance + 1e-4) / (1 - chance + 1e-4)) / 2
}

/** For each kind of tie, its strength times the other phrase's score, at most. */
function strongestTies(
  phrase: Phrase,
  others: Phrase[],
  { aliases }: Lore,
  story: Story,
): Features {
  const ties = {
    alias: 0,
    glossed: 0,
    withinOfType: 0,
    withinOther: 0,
    aroundOfType: 0,
    aroundOther: 0,
    neverApart: 0,
    swallows: 0,
    overlaps: 0,
    sameStart: 0,
    sameEnd: 0,
    wordsShared: 0,
    wordsCovered: 0,
    reworded: 0,
  }
  for (const other of others) {
    const tie = (kind: keyof typeof ties, strength: number | boolean): void => {
      ties[kind] = Math.max(ties[kind], 3 * other.score * Number(strength))
    }
    if (aliases.has(pairHash(phrase.identity, other.identity))) tie('alias', true)
    if (isGlossOf(story, phrase, other) || isGlossOf(story, other, phrase)) tie('glossed', true)
    const shared = share(phrase.parts, (part) => other.parts.includes(part))
    if (shared === 0) continue
    const covered = share(other.parts, (part) => phrase.parts.includes(part))
    const isOfType = other.type === phrase.type
    const [isWithin, isAround] = [contains(other, phrase), contains(phrase, other)]
    tie(isOfType ? 'withinOfType' : 'withinOther', isWithin)
    tie(isOfType ? 'aroundOfType' : 'aroundOther', isAround)
    tie('neverApart', isWithin && overlapShare(phrase, other))
    tie('swallows', isAround && overlapShare(other, phrase))
    tie('overlaps', !isWithin && !isAround && overlapShare(phrase, other))
    tie('sameStart', isOfType && phrase.parts[0] === other.parts[0])
    tie('sameEnd', isOfType && phrase.parts.at(-1) === other.parts.at(-1))
    tie('wordsShared', isOfType && shared)
    tie('wordsCovered', isOfType && covered)
    tie('reworded', isOfType && (shared * covered) ** 2)
  }
  return ties
}

/** The share of a phrase's occurrences that touch one of the other's. Both are in reading order. */
function overlapShare({ ranges }: Phrase, { ranges: others }: Phrase): number {
  let at = 0
  return share(ranges, ({ from, to }) => {
    while (at < others.length && others[at]!.to <= from) at++
    return at < others.length && others[at]!.from < to
  })
}
