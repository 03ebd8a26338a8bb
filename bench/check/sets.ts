// The graded articles, each with the headline of the most similar other one.

import { countTerms, topicVector } from '../../src/sources/known-tags/terms.ts'
import { untagged } from '../../src/tagger/untagged.ts'
import { addTo, tally, winner } from '../../src/text/tally.ts'
import type { CorpusArticle } from '../../src/training/corpus.ts'
import { seeded, shuffled } from '../../src/training/random.ts'
import { readSet } from '../accuracy/sets.ts'

export interface Case extends CorpusArticle {
  title: string
  rival: string
}

/** Up to `count` of a set, the same every time. Similarity is the TF-IDF cosine of two stories. */
export async function readCases(data: string, set: string, count: number): Promise<Case[]> {
  const all = (await readSet(data, set)).filter(({ title, body }) => title && body)
  const articles = shuffled(all, seeded(1)).slice(0, count)
  const counts = articles.map(({ lead, body }) => countTerms(untagged({ lead, body })))
  const spread = tally(counts.flatMap((terms) => [...terms.keys()]))
  const vectors = counts.map((terms) =>
    topicVector(terms, (term) => Math.log(articles.length / spread.get(term)!)),
  )
  const holders = new Map([...spread.keys()].map((term) => [term, [] as [number, number][]]))
  vectors.forEach((vector, i) => {
    for (const [term, weight] of vector) holders.get(term)!.push([i, weight])
  })
  return articles.map((article, i) => {
    const cosines = new Map<number, number>()
    for (const [term, weight] of vectors[i]!) {
      for (const [other, theirs] of holders.get(term)!)
        if (articles[other]!.title !== article.title) addTo(cosines, other, weight * theirs)
    }
    return { ...article, title: article.title!, rival: articles[winner(cosines)!]!.title! }
  })
}
