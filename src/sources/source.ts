// The contract of a source: it offers phrases, and says what it knows about any phrase on offer.

import type { Generation } from '../generator/generate.ts'
import type { Candidate, Origin } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import type { Lore } from './lore.ts'

/** All that the models have to say about one article. */
export interface Evidence {
  story: Story
  generation: Generation
  lore: Lore
}

/** Each of about unit size. A source gives the same names for every phrase, in the same order. */
export type Features = Record<string, number | boolean | readonly number[]>

export interface Findings {
  /** Phrases as their tokens' keys. */
  offers: Partial<Record<Origin, string[][]>>
  /** No feature says which phrase it is, so what is learned carries over to other stories. */
  describe: (candidate: Candidate) => Features
}

export type Source = (evidence: Evidence) => Findings
