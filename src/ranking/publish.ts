// Turns a scored candidate into what the user gets.

import { spanOf } from '../text/phrases.ts'
import type { Scored, Story } from './candidate.ts'
import type { Keyphrase } from './keyphrase.ts'
import { typeOfRanges } from './phrase-type.ts'
import { spellAbsent, spellPresent } from './spelling.ts'
import type { Usage } from './usage.ts'

export function toKeyphrase(
  story: Story,
  { identity, keys, ranges, score }: Scored,
  usage: Usage,
): Keyphrase {
  const isPresent = ranges.length > 0
  const text = isPresent ? spellPresent(story, ranges) : spellAbsent(story, keys, usage.spelling)
  return {
    text,
    kind: isPresent ? 'present' : 'absent',
    type: isCommonNoun(story, text)
      ? 'topic'
      : (usage.type(identity) ?? typeOfRanges(story.tokens, ranges)),
    score,
    spans: ranges.map((range) => spanOf(story.tokens, range)),
  }
}

/** Such as sân bay, which the tagger mostly meets inside the names of airports. */
function isCommonNoun({ tokens }: Story, text: string): boolean {
  return /^[\p{Ll}\p{M} ]+$/u.test(text) && tokens.some(({ shape }) => shape === 'capitalised')
}
