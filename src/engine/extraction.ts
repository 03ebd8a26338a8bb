// Runs the methods that pick phrases out of the article without the generator.

import { readPassage } from '../extractors/passage.ts'
import { rankPhrases } from '../extractors/phrases.ts'
import { textRank } from '../extractors/textrank.ts'
import { tfIdf } from '../extractors/tfidf.ts'
import type { Scored, Story } from '../ranking/candidate.ts'
import type { Method } from './api.ts'

export { untagged } from '../tagger/untagged.ts'

export function extract(story: Story, job: { language: string; method: Method }): Scored[] {
  const passage = readPassage(story.tokens, job.language)
  const scores = job.method === 'textrank' ? textRank(passage) : tfIdf(passage)
  return rankPhrases(passage, scores).flatMap(({ identity, score }): Scored[] => {
    const ranges = story.find(identity)
    if (ranges.length === 0) return []
    const keys = story.tokens.slice(ranges[0]!.from, ranges[0]!.to).map(({ key }) => key)
    return [{ identity, keys, ranges, sources: ['article'], score }]
  })
}
