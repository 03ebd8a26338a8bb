// Runs the methods that pick phrases out of the article without the generator.

import type { Extractors } from '../extractors/file.ts'
import type { ExtractionInsight } from '../extractors/insight.ts'
import { PAPER_METHODS, rankByStatistics, type PaperMethod } from '../extractors/methods.ts'
import { readPassage } from '../extractors/passage.ts'
import { rankPhrases } from '../extractors/phrases.ts'
import { toCandidate, type Scored } from '../story/candidate.ts'
import { keysAt, type Story } from '../story/story.ts'
import type { Method } from './api.ts'

export { loadExtractors } from '../extractors/file.ts'
export { generatorVectors } from '../generator/file.ts'

export interface Extraction {
  /** Best first, with scores from 0 to 1. */
  phrases: Scored[]
  explain: () => Promise<ExtractionInsight>
}

/**
 * Without `extractors`, any method but `tfidf` and `textrank` gives the best that statistics can do.
 * With them it needs an active backend, as does `explain`.
 */
export async function extract(
  story: Story,
  method: Method,
  count: number,
  extractors?: Extractors,
): Promise<Extraction> {
  const passage = readPassage(story)
  const { scores, explain } =
    extractors && method in PAPER_METHODS
      ? await PAPER_METHODS[method as PaperMethod](passage, extractors)
      : rankByStatistics(method, passage, extractors?.lexicon)
  const { words } = passage
  const phrases = rankPhrases(passage, scores, count).flatMap(({ places: [first], score }) => {
    const range = { from: words[first!.from]!.from, to: words[first!.to - 1]!.to }
    const candidate = toCandidate(story, keysAt(story, range), 'article')
    return candidate?.ranges.length ? [{ ...candidate, score }] : []
  })
  return { phrases, explain: async () => explain() }
}
