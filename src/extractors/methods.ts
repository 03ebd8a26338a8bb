// The methods that need a model pack, under one signature.

import { explainGraph, explainKsel, explainRelatedness } from './explain.ts'
import type { Extractors } from './file.ts'
import { gksel } from './gksel.ts'
import type { ExtractionInsight } from './insight.ts'
import { ksel } from './ksel.ts'
import { termVectors } from './lexicon.ts'
import type { Passage } from './passage.ts'
import { titleRelatedness } from './relatedness.ts'
import { tfIdf } from './tfidf.ts'
import { titleRank } from './title-rank.ts'
import { inferTopics, topicDifference } from './topics.ts'

export interface TermRanking {
  scores: Float64Array
  explain: () => ExtractionInsight
}

type Rank = (passage: Passage, extractors: Extractors) => Promise<TermRanking>

export const PAPER_METHODS = {
  async 'title-rank'(passage, { lexicon, relatedness }) {
    const title = await titleRelatedness(passage, termVectors(passage.terms, lexicon), relatedness)
    const topic = topicDifference(inferTopics(passage.terms, lexicon))
    const ranking = titleRank(passage, topic, title)
    return {
      scores: ranking.scores,
      explain: () => ({
        title: explainRelatedness(passage, title),
        graph: explainGraph(passage, ranking, topic, title),
      }),
    }
  },

  async ksel(passage, { lexicon }) {
    const ranking = ksel(passage, termVectors(passage.terms, lexicon), lexicon)
    return { scores: ranking.scores, explain: () => explainKsel(passage, ranking) }
  },

  async gksel(passage, { lexicon }) {
    const vectors = termVectors(passage.terms, lexicon)
    const ranking = ksel(passage, vectors, lexicon)
    return {
      scores: gksel(ranking.scores, tfIdf(passage, lexicon), vectors),
      explain: () => explainKsel(passage, ranking),
    }
  },
} satisfies Record<string, Rank>

export type PaperMethod = keyof typeof PAPER_METHODS
