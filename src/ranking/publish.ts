// Turns a scored candidate into what the user gets.

import { spanOf, type Range } from '../text/phrases.ts'
import type { Scored, Story } from './candidate.ts'
import type { Keyphrase, KeyphraseType } from './keyphrase.ts'
import { typeOfRanges } from './phrase-type.ts'
import { spellAbsent, spellPresent } from './spelling.ts'
import type { Usage } from './usage.ts'

export function toKeyphrase(
  story: Story,
  { identity, keys, ranges, score }: Scored,
  usage: Usage,
): Keyphrase {
  const isPresent = ranges.length > 0
  return {
    text: isPresent ? spellPresent(story, ranges) : spellAbsent(story, keys, usage.spelling),
    kind: isPresent ? 'present' : 'absent',
    type: typeOf(story, identity, ranges, usage),
    score,
    spans: ranges.map((range) => spanOf(story.tokens, range)),
  }
}

/** The archive has seen a known tag many times, but a name that it missed may show here. */
function typeOf({ tokens }: Story, identity: string, ranges: Range[], usage: Usage): KeyphraseType {
  const known = usage.type(identity) ?? 'topic'
  return known === 'topic' ? typeOfRanges(tokens, ranges) : known
}
