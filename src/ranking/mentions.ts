// A story calls one person or body by several names. A list has it once, under the fullest, with
// the mentions of them all.

import { pairHash, type Lore } from '../sources/lore.ts'
import { bestFirst, type Named } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { isCapital } from '../tagger/casing.ts'
import { joinRanges, type Range } from '../text/phrases.ts'
import { isHonorific } from './honorifics.ts'
import { isShortFor } from './short-forms.ts'

/** A fuller name that scores less than this share of the short one's is taken for a slip. */
const CREDIBLE = 0.12

/** `phrases` is best first, and so is the result. */
export function oneNameEach<Phrase extends Named & { core: number }>(
  story: Story,
  phrases: Phrase[],
  { aliases }: Lore,
): Phrase[] {
  const kept: Phrase[] = []
  for (const phrase of phrases) {
    const isSame = (other: Phrase): boolean =>
      phrase.identity === other.identity ||
      isShortFor(story, phrase, other) ||
      isShortFor(story, other, phrase) ||
      (phrase.type === other.type && aliases.has(pairHash(phrase.identity, other.identity)))
    const at = kept.findIndex(isSame)
    const better = kept[at]
    if (!better) {
      kept.push(phrase)
      continue
    }
    const isFuller = isShortFor(story, better, phrase)
    if (isFuller && phrase.score < CREDIBLE * better.score) continue
    // Farming and farmers make one tag, but the one is no mention of the other.
    if (phrase.type === 'topic' && !isFuller && !isShortFor(story, phrase, better)) continue
    const { score, core } = better
    const ranges = joinRanges(
      better.ranges,
      phrase.ranges.filter((range) => standsAlone(story, range)),
    )
    kept[at] = isFuller
      ? {
          ...phrase,
          score,
          core,
          ranges: joinRanges(
            phrase.ranges,
            better.ranges.filter((range) => standsAlone(story, range)),
          ),
        }
      : { ...better, ranges }
  }
  return bestFirst(kept).map((phrase) => withShortMentions(story, phrase))
}

/** Not as part of another name: the Obama of Michelle Obama. */
function standsAlone(story: Story, { from, to }: Range): boolean {
  const { tokens, joins } = story
  const isName = (at: number): boolean =>
    tokens[at]?.sentence === tokens[from]!.sentence &&
    tokens[at].shape === 'capitalised' &&
    !isHonorific(story, [tokens[at].key])
  return !isName(from - 1) && !isName(to) && !joins[from] && !joins[to]
}

/** Adds the places where a person goes by the first or last part of the name alone. */
export function withShortMentions<Phrase extends Named>(story: Story, phrase: Phrase): Phrase {
  const { tokens, asides, reader } = story
  if (phrase.type !== 'person' || phrase.parts.length < 2) return phrase
  const { space } = reader.language
  const pieces = phrase.keys.join(space).split(space || '·')
  const isOwn = ({ from }: Range): boolean =>
    phrase.ranges.some((range) => range.from <= from && from < range.to)
  const mentions = [pieces[0]!, pieces.at(-1)!].flatMap((piece) => {
    const others = story
      .find(story.identityOf([piece]))
      .filter((range) => !isOwn(range) && (!space || isCapital(tokens[range.from]!.shape)))
    // If anyone else has that name, there is no telling who is meant.
    return others.every((range) => standsAlone(story, range)) ? others : []
  })
  return {
    ...phrase,
    ranges: joinRanges(
      phrase.ranges,
      mentions.filter(({ from }) => !asides[from]),
    ),
  }
}
