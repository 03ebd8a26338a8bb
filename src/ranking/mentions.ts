// A story calls one person or body by several names. A list has it once, under the fullest, with
// the mentions of them all.

import { pairHash, type Lore } from '../sources/lore.ts'
import { bestFirst, contains, isPresent, type Candidate, type Named } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { isCapital } from '../tagger/casing.ts'
import { joinRanges, type Range } from '../text/phrases.ts'
import { isHonorific } from './honorifics.ts'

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
      (phrase.type !== 'topic' &&
        phrase.type === other.type &&
        aliases.has(pairHash(phrase.identity, other.identity)))
    const at = kept.findIndex(isSame)
    const better = kept[at]
    if (!better) {
      kept.push(phrase)
      continue
    }
    const isFuller = isShortFor(story, better, phrase)
    if (isFuller && phrase.score < CREDIBLE * better.score) continue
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

/** Ronaldo for Cristiano Ronaldo, and FTC for Federal Trade Commission. */
function isShortFor(story: Story, short: Named, full: Named): boolean {
  if (!isPresent(short) || !isPresent(full) || short.parts.length >= full.parts.length) return false
  if (short.type === 'person' && full.type === 'person') {
    const isEnd = full.identity.endsWith(short.identity) || full.identity.startsWith(short.identity)
    return isEnd && contains(full, short) && isOneName(story, short, full)
  }
  // NATO is part of NATO summit, and no name for it.
  return !contains(full, short) && isAcronymOf(story, short, full)
}

function isAcronymOf({ tokens }: Story, short: Candidate, full: Named): boolean {
  if (short.parts.length > 1 || !isCapital(tokens[short.ranges[0]!.from]!.shape)) return false
  const isGlossed = full.ranges.some(
    ({ to }) =>
      tokens[to]?.key === '(' &&
      tokens[to + 2]?.key === ')' &&
      tokens[to + 1]!.shape === 'upper' &&
      short.ranges.some(({ from }) => from === to + 1),
  )
  const initials = [full.text.match(/\p{Lu}/gu) ?? [], full.parts.map((part) => part[0])]
  const spellsIt = initials.some(
    (letters) =>
      letters.length > 1 && letters.join('').toLowerCase() === short.keys[0]!.toLowerCase(),
  )
  const isAcronym =
    tokens[short.ranges[0]!.from]!.text === tokens[short.ranges[0]!.from]!.text.toUpperCase()
  return isAcronym && (spellsIt || (isGlossed && full.type !== 'topic' && full.type !== 'person'))
}

/** Whether what the full name adds is name too: it has a capital, or a dot parts it from the rest. */
function isOneName({ tokens, reader }: Story, short: Candidate, full: Named): boolean {
  if (reader.language.space === '') {
    const pieces = full.keys.join('').split('·')
    const isSurname = full.parts.length <= 3 && full.identity.startsWith(short.identity)
    return isSurname || pieces.includes(short.identity)
  }
  return full.ranges.some(
    ({ from, to }) => isCapital(tokens[from]!.shape) && isCapital(tokens[to - 1]!.shape),
  )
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
