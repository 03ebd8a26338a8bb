// The numbers behind an extraction, as plain data for a page to draw. Words are spelled as typed.

import type { Span } from '../text/article.ts'

export interface WordRelatedness {
  text: string
  spans: Span[]
  /** From 0, unrelated to the title, to 1. */
  relatedness: number
}

export interface TitleRelatedness {
  /** True when the article has no title, so that its first sentence stood in. */
  standIn: boolean
  /** In the order of their first occurrence. */
  words: WordRelatedness[]
}

export interface GraphWord {
  text: string
  /** Its PageRank: the three contributions, and an even share for the walk's restarts. */
  score: number
  contributions: { cooccurrence: number; topic: number; title: number }
  /** From 0 to 1, as is `relatedness`. */
  topicDifference: number
  relatedness: number
}

/** The best words of `title-rank`, best first. An edge joins two places in `words`. */
export interface WordGraph {
  words: GraphWord[]
  edges: [number, number][]
}

export interface WordCluster {
  centre: string
  /** Its share of the candidates. */
  weight: number
  /** Best first, by KSeL. */
  words: { text: string; score: number }[]
}

export interface SentenceWeight {
  span: Span
  /** Set in a transcript. */
  speaker?: string
  /** How near the sentence is to the text's topic: a mean cosine, or 0 where that is negative. */
  weight: number
}

export interface ExtractionInsight {
  /** From `title-rank`, and from `auto` for Chinese. */
  title?: TitleRelatedness
  /** From `title-rank`. */
  graph?: WordGraph
  /** From `ksel` and `gksel`, as are `sentences`. The largest first. */
  clusters?: WordCluster[]
  sentences?: SentenceWeight[]
}
