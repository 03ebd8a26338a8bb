// TextRank (Mihalcea and Tarau, 2004): PageRank over words that stand near each other.

import { pageRank, type Graph } from './pagerank.ts'
import { NO_TERM, type Passage } from './passage.ts'

export const WINDOW = 5

export function textRank(passage: Passage): Float64Array {
  return pageRank(cooccurrences(passage, WINDOW))
}

/** Counts how often two terms fall within `window` terms of one sentence. */
export function cooccurrences({ words, terms }: Passage, window: number): Graph {
  const graph: Graph = terms.map(() => new Map())
  const row = words.filter(({ term }) => term !== NO_TERM)
  row.forEach(({ term, sentence }, i) => {
    for (let j = i + 1; j < i + window && row[j]?.sentence === sentence; j++) {
      const other = row[j]!.term
      if (other === term) continue
      const count = (graph[term]!.get(other) ?? 0) + 1
      graph[term]!.set(other, count)
      graph[other]!.set(term, count)
    }
  })
  return graph
}
