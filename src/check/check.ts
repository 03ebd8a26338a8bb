// The headline check, from a story that has been read to the plain result.

import type { Named } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { spanOf } from '../text/phrases.ts'
import { winner } from '../text/tally.ts'
import { chanceOf, COEFFICIENTS } from './coefficients.ts'
import { gatherEvidence } from './evidence.ts'
import { missingSubjects } from './missing.ts'
import { pairUp, type Models } from './pairing.ts'
import type { HeadlineCheck, HeadlinePart } from './result.ts'
import { isUnsupported, termsOf, type Term } from './terms.ts'

export interface Means extends Models {
  /** The story's tags when it is read without the headline, best first. */
  subjects: () => Promise<Named[]>
}

/** Without `means`, only figures are checked, and fit rests on shared words alone. */
export async function checkStory(story: Story, means?: Means): Promise<HeadlineCheck> {
  const pairing = pairUp(story, means)
  const { sentences, sentenceAt, headline } = pairing
  const hasHeadline = story.tokens.slice(0, headline.to).some(({ shape }) => shape !== 'symbol')
  if (!hasHeadline || sentences.length === 0)
    return { fit: null, unsupported: [], missing: [], support: [] }

  const terms = termsOf(pairing)
  const evidence = await gatherEvidence(pairing, terms)
  const partOf = ({ start, end }: Term): HeadlinePart => ({
    text: story.article.title!.slice(start, end),
    start,
    end,
  })
  const support = terms.map((term, t) => {
    const found = term.mentions.length > 0
    const places = found
      ? term.mentions.map(({ from }) => sentenceAt[from]!)
      : [...sentences.keys()]
    const chances = places.map(
      (s) => [s, chanceOf(COEFFICIENTS.support, evidence.support(t, s))] as const,
    )
    const sentence = spanOf(story.tokens, sentences[winner(new Map(chances))!]!)
    return { ...partOf(term), kind: term.kind, found, sentence }
  })
  return {
    fit: chanceOf(means ? COEFFICIENTS.fit : COEFFICIENTS.plain, evidence.fit),
    unsupported: terms.filter(isUnsupported).map(partOf),
    missing: means ? missingSubjects(pairing, terms, await means.subjects()) : [],
    support,
  }
}
