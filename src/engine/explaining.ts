// The generator's numbers behind a list, for `inspect`.

import { beamTree, titleAttention, tracePhrase } from '../generator/explain.ts'
import type { Generation } from '../generator/generate.ts'
import type { Pass } from '../generator/pass.ts'
import { usualSpelling, type Namers } from '../ranking/naming.ts'
import type { Named } from '../story/candidate.ts'
import { spellAbsent } from '../story/spelling.ts'
import type { Story } from '../story/story.ts'
import type { ExtractionInsight, Inspection, PhraseTrace } from './api.ts'

export interface Explanation
  extends ExtractionInsight, Partial<Pick<Inspection, 'attention' | 'beam'>> {
  /** One for each listed phrase that the generator wrote. */
  traces?: (PhraseTrace | undefined)[]
}

interface Workings {
  story: Story
  pass: Pass
  generation: Generation
  namers: Namers
}

export function explainGeneration(
  { story, pass, generation, namers }: Workings,
  listed: Named[],
): Explanation {
  const usual = usualSpelling(story, namers)
  const spell = (keys: string[]): string => spellAbsent(story, keys.slice(-1), usual)
  // A profile keys phrases in its own way, so they are looked up by their text.
  const hypotheses = listed.map(
    ({ text }) => generation.proposals.get(story.identityOf(story.reader.keysOf(text)))?.hypothesis,
  )
  return {
    traces: hypotheses.map((hypothesis) => hypothesis && tracePhrase(pass, hypothesis, spell)),
    attention: { ...titleAttention(pass), standIn: story.tokens[0]!.field !== 'title' },
    beam: beamTree(pass, spell),
  }
}
