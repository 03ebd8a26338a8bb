// Turns a named phrase into what the user gets.

import { isPresent, type Named } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { spanOf } from '../text/phrases.ts'
import type { Keyphrase } from './keyphrase.ts'

export function toKeyphrase({ tokens }: Story, phrase: Named): Keyphrase {
  const { text, type, score, ranges } = phrase
  const kind = isPresent(phrase) ? 'present' : 'absent'
  return { text, kind, type, score, spans: ranges.map((range) => spanOf(tokens, range)) }
}
