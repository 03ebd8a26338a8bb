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

export interface ScoredWord {
  text: string
  score: number
}

/** A method's best words, best first. An edge joins two places in `words`. */
export interface WordNetwork<Word extends ScoredWord = ScoredWord> {
  words: Word[]
  edges: [number, number][]
}

/** Its score is `count` times `rarity`. */
export interface WordFrequency extends ScoredWord {
  count: number
  /** The inverse document frequency. Without a model, the word's length stands in for it. */
  rarity: number
}

export interface NeighbourWord extends ScoredWord {
  /** How many different words stand near it. */
  neighbours: number
}

export interface NominatedWord extends ScoredWord {
  /** The methods that have it among their best. */
  lists: ('ksel' | 'tfidf')[]
}

/** Its score is its PageRank: the three contributions, and an even share for the walk's restarts. */
export interface GraphWord extends ScoredWord {
  contributions: { cooccurrence: number; topic: number; title: number }
  /** From 0 to 1, as is `relatedness`. */
  topicDifference: number
  relatedness: number
}

export type WordGraph = WordNetwork<GraphWord>

export interface WordCluster {
  centre: string
  /** Its share of the candidates. */
  weight: number
  /** Best first, by KSeL. */
  words: ScoredWord[]
}

export interface SentenceWeight {
  span: Span
  /** Set in a transcript. */
  speaker?: string
  /** How near the sentence is to the text's topic: a mean cosine, or 0 where that is negative. */
  weight: number
}

export interface ExtractionInsight {
  /** From `title-rank`. */
  title?: TitleRelatedness
  /** From `title-rank`. */
  graph?: WordGraph
  /** From `ksel` and `gksel`, as are `sentences`. The largest first. */
  clusters?: WordCluster[]
  sentences?: SentenceWeight[]
  /** From `gksel`. Each word is joined to the two that are most like it. */
  likeness?: WordNetwork<NominatedWord>
  /** From `tfidf`. Best first. */
  frequencies?: WordFrequency[]
  /** From `textrank`. Words are joined where they stand near each other. */
  neighbours?: WordNetwork<NeighbourWord>
}
