// Makes room in the default list for the listed tags that a story is about.

import { worthShowing } from '../ranking/cut.ts'
import { bestFirst, contains, type Named } from '../story/candidate.ts'
import { isWholeWords, type Story } from '../story/story.ts'
import { total } from '../sources/scale.ts'

const MENTION_WEIGHT = { title: 3, lead: 2, body: 1 }
/** A name in the headline is its subject, but a common word has to come back. */
const PROMINENT = { name: 3, topic: 4 }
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

/** The "York" of New York is no mention of York. */
function isSubject(story: Story, phrase: Named, shown: Named[]): boolean {
  const { tokens, asides } = story
  const longerNames = shown
    .filter((other) => other.type !== 'topic' && contains(other, phrase))
    .flatMap(({ ranges }) => ranges)
  const mentions = phrase.ranges.filter(
    (range) =>
      !asides[range.from] &&
      isWholeWords(story, range) &&
      !longerNames.some(({ from, to }) => from <= range.from && range.to <= to),
  )
  const isName =
    phrase.type !== 'topic' || mentions.every(({ from }) => /\p{Lu}/u.test(tokens[from]!.text))
  const needed = PROMINENT[isName ? 'name' : 'topic'] + Math.floor(tokens.length / TOKENS_A_MENTION)
  return total(mentions, ({ from }) => MENTION_WEIGHT[tokens[from]!.field]) >= needed
}
