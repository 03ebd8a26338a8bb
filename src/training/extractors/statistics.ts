// IDF, LDA and other statistics of the words that have a vector.

import type { ExtractorsFile } from '../../extractors/file.ts'
import type { Embedding } from '../../extractors/lexicon.ts'
import { UNKNOWN_IDF } from '../../extractors/tfidf.ts'
import { storeArray, type StoredArray } from '../../nn/weights.ts'
import type { Random } from '../random.ts'
import type { Bags } from './bags.ts'
import { fitTopics } from './lda.ts'

/** A few topics settle long before a corpus ends. */
const TOPIC_ARTICLES = 6000
/** A rare word's figures lean on this many made-up articles in which it behaves as most words do. */
const PRIOR = 5

export function fitStatistics(
  { identities, bags }: Bags,
  { rows, values, width }: Embedding,
  topics: number,
  random: Random,
): ExtractorsFile['statistics'] {
  const words = values.length / width
  const rowOf = identities.map((identity) => rows.get(identity) ?? -1)
  const known = (ids: Int32Array): Int32Array =>
    ids.map((id) => rowOf[id]!).filter((row) => row >= 0)
  const tally = (list: 'words' | 'terms' | 'title'): Float32Array => {
    const counts = new Float32Array(words)
    for (const bag of bags) for (const row of known(bag[list])) counts[row]!++
    return counts
  }
  const [articles, occurrences, titles] = [tally('words'), tally('terms'), tally('title')]
  const perWord = (value: (articles: number, row: number) => number): StoredArray =>
    storeArray({ shape: [1, words], values: articles.map(value) }, 'int8')
  const stride = Math.ceil(bags.length / TOPIC_ARTICLES)
  const documents = bags.filter((_, i) => i % stride === 0).map(({ terms }) => known(terms))
  return {
    idf: perWord((count) => Math.min(UNKNOWN_IDF, Math.log((bags.length + 1) / count))),
    burstiness: perWord((count, row) =>
      Math.log(Math.max(1, (occurrences[row]! + 1.5 * PRIOR) / (count + PRIOR))),
    ),
    titleShare: perWord((count, row) => (titles[row]! + 0.05 * PRIOR) / (count + PRIOR)),
    topics: storeArray(fitTopics(documents, words, topics, random), 'int8'),
  }
}
