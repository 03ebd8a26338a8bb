// The generator's numbers behind a list, for `inspect`.

import { beamTree, titleAttention, tracePhrases } from '../generator/explain.ts'
import type { Generation } from '../generator/generate.ts'
import type { Reading } from '../generator/reading.ts'
import type { Glance } from '../generator/writer.ts'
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
  reading: Reading
  generation: Generation
  trail: Glance[]
  namers: Namers
}

export async function explainGeneration(
  { story, reading, generation, trail, namers }: Workings,
  listed: Named[],
): Promise<Explanation> {
  const usual = usualSpelling(story, namers)
  const spell = (keys: string[]): string => spellAbsent(story, keys.slice(-1), usual)
  // A profile keys phrases in its own way, so they are looked up by their text.
  const hypotheses = listed.map(
    ({ text }) => generation.proposals.get(story.identityOf(story.reader.keysOf(text)))?.hypothesis,
  )
  const written = hypotheses.filter((hypothesis) => hypothesis !== undefined)
  const [traces, attention] = await Promise.all([
    tracePhrases(reading, generation, trail, written, spell),
    titleAttention(reading, generation),
  ])
  return {
    traces: hypotheses.map((hypothesis) => traces[written.indexOf(hypothesis!)]),
    attention: { ...attention, standIn: story.tokens[0]!.field !== 'title' },
    beam: beamTree(reading, generation, spell),
  }
}
