// The methods that rank an article's terms, each with its explanation.

import {
  explainGksel,
  explainGraph,
  explainKsel,
  explainRelatedness,
  explainTextRank,
  explainTfIdf,
} from './explain.ts'
import type { Extractors } from './file.ts'
import { gksel } from './gksel.ts'
import type { ExtractionInsight } from './insight.ts'
import { ksel } from './ksel.ts'
import { termVectors, type Lexicon } from './lexicon.ts'
import type { Passage } from './passage.ts'
import { prominence } from './prominence.ts'
import { titleRelatedness } from './relatedness.ts'
import { textRank } from './textrank.ts'
import { tfIdf } from './tfidf.ts'
import { titleRank } from './title-rank.ts'
import { inferTopics, topicDifference } from './topics.ts'

export interface TermRanking {
  scores: Float64Array
  explain: () => ExtractionInsight
}

type Rank = (passage: Passage, extractors: Extractors) => Promise<TermRanking>

/** These need a model pack. */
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
    const nominators = { ksel: ranking.scores, tfidf: tfIdf(passage, lexicon) }
    const scores = gksel(nominators.ksel, nominators.tfidf, vectors)
    return {
      scores,
      explain: () => ({
        ...explainKsel(passage, ranking),
        ...explainGksel(passage, scores, nominators, vectors),
      }),
    }
  },
} satisfies Record<string, Rank>

export type PaperMethod = keyof typeof PAPER_METHODS

/** The two baselines and, for any other method, the best that statistics can do. */
export function rankByStatistics(method: string, passage: Passage, lexicon?: Lexicon): TermRanking {
  if (method === 'tfidf') {
    const scores = tfIdf(passage, lexicon)
    return { scores, explain: () => explainTfIdf(passage, scores) }
  }
  if (method === 'textrank') {
    const scores = textRank(passage)
    return { scores, explain: () => explainTextRank(passage, scores) }
  }
  return { scores: prominence(passage, lexicon), explain: () => ({}) }
}
