// The IPTC sections that a story belongs to, told by its words.

import { topicOf, type Rarities } from '../sources/known-tags/known-tags.ts'
import { countTerms } from '../sources/known-tags/terms.ts'
import { bestFirst } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { SECTIONS, sectionUri, type Section } from '../text/standard.ts'
import { classify, type Classifier, type Cue } from './classifier.ts'

/** It has its own words' rarities, since a newsroom's training replaces those of the known tags. */
export interface SectionModel extends Rarities {
  classifier: Classifier
}

/** A further section is offered from this chance up. */
const WORTH_OFFERING = 0.15
const MOST_OFFERED = 3

export function sectionCues(terms: Iterable<[number, number]>, known: Rarities): Cue[] {
  return [[0, 0.1], ...topicOf(known, terms)]
}

/** Best first. None for a text with no word that the pack knows. */
export function sectionsOf(story: Story, model: SectionModel): Section[] {
  const cues = sectionCues(countTerms(story.tokens), model)
  if (cues.length === 1) return []
  const chances = classify(model.classifier, cues)
  return bestFirst(SECTIONS.map((id, i) => ({ id, uri: sectionUri(id), score: chances[i]! })))
    .filter(({ score }, place) => place === 0 || score >= WORTH_OFFERING)
    .slice(0, MOST_OFFERED)
}
