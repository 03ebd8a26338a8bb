// Makes room in the default list for the listed tags that a story is about.

import { worthShowing } from '../ranking/cut.ts'
import { withShortMentions } from '../ranking/mentions.ts'
import { total } from '../sources/scale.ts'
import { bestFirst, contains, type Named } from '../story/candidate.ts'
import { isWholeWords, type Story } from '../story/story.ts'
import { wordsOf } from '../tagger/labels.ts'
import type { Range } from '../text/phrases.ts'

const MENTION_WEIGHT = { title: 3, lead: 2, body: 1 }
/** A name or a term of several words in the headline is its subject. A common word must come back. */
const PROMINENT = { specific: 3, common: 4 }
/** In a long story, one more mention is needed for every so many tokens. */
const TOKENS_A_MENTION = 1500
const JUST_ABOVE = 1e-6

/** `phrases` is best first, and so is the result. */
export function withSubjectsShown<Phrase extends Named>(
  story: Story,
  phrases: Phrase[],
  isListed: (phrase: Phrase) => boolean,
): Phrase[] {
  const shown = worthShowing(phrases)
  const subjects = new Set(
    phrases.filter((phrase) => isListed(phrase) && isSubject(story, phrase, shown)),
  )
  const holdsAll = (list: Phrase[]): boolean => {
    const identities = new Set(worthShowing(list).map(({ identity }) => identity))
    return [...subjects].every(({ identity }) => identities.has(identity))
  }
  // They rise no further than they must, so the story's own best tags stay first.
  let lifted = phrases
  for (const bar of shown.toReversed()) {
    if (holdsAll(lifted)) break
    const score = bar.score + (1 - bar.score) * JUST_ABOVE
    lifted = bestFirst(
      phrases.map((phrase) =>
        subjects.has(phrase) && phrase.score < bar.score
          ? { ...phrase, score, core: bar.core }
          : phrase,
      ),
    )
  }
  return lifted
}

/** The "York" of New York is no mention of York, but a full name is one whatever title it follows. */
function isSubject(story: Story, phrase: Named, shown: Named[]): boolean {
  const { tokens, asides } = story
  const isFullName = phrase.type === 'person' && phrase.parts.length > 1
  const longerNames = shown
    .filter(({ type }) => type !== 'topic' && !(isFullName && type === 'person'))
    .filter((other) => contains(other, phrase))
    .flatMap(({ ranges }) => ranges)
  const mentions = withShortMentions(story, phrase).ranges.filter(
    (range) =>
      !asides[range.from] &&
      isWholeWords(story, range) &&
      !longerNames.some((longer) => isWithin(range, longer)),
  )
  const isName =
    phrase.type !== 'topic' || mentions.every(({ from }) => /\p{Lu}/u.test(tokens[from]!.text))
  const isTerm = mentions.some(({ from, to }) => wordsOf(tokens.slice(from, to)).length > 1)
  const needed =
    PROMINENT[isName || isTerm ? 'specific' : 'common'] +
    Math.floor(tokens.length / TOKENS_A_MENTION)
  return total(mentions, ({ from }) => MENTION_WEIGHT[tokens[from]!.field]) >= needed
}

/** A longer name's mentions include its short forms, and those hide nothing. */
function isWithin({ from, to }: Range, longer: Range): boolean {
  return longer.from <= from && to <= longer.to && to - from < longer.to - longer.from
}
