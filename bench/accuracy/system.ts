// What the benchmark asks of a keyphrase system.

import type { ShownList } from '../../src/evaluation/desk.ts'
import type { Article, TaggedArticle } from '../../src/text/article.ts'
import type { CorpusArticle } from '../../src/training/corpus.ts'
import type { Domain } from './sets.ts'

/** The deepest that any measure looks. */
export const TOP = 10

export interface Predictions {
  /** Each article's phrases, best first. */
  ranked: string[][]
  /** Each article's default list, from a system that has one. A peer has one on the graded sets. */
  shown?: ShownList[]
  /** What was chosen on dev, in words. */
  tuning?: string
}

/** One system's predictions for one set. */
export interface Run extends Predictions {
  set: string
  system: string
  articles: CorpusArticle[]
}

export interface System {
  predict(articles: CorpusArticle[], domain: Domain): Promise<Predictions>
  dispose(): Promise<void>
}

export function withoutTags({ title, lead, body }: TaggedArticle): Article {
  return { title, lead, body }
}
