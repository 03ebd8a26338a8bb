// What the benchmark asks of a keyphrase system.

import type { Keyphrase } from '../../src/engine/api.ts'
import type { Article, TaggedArticle } from '../../src/text/article.ts'
import type { Domain } from './sets.ts'

/** The deepest that any measure looks. */
export const TOP = 10

export interface Predictions {
  /** Each article's phrases, best first. */
  ranked: string[][]
  /** Each article's default list, from a system that has one. */
  shown?: Keyphrase[][]
  /** What was chosen on dev, in words. */
  tuning?: string
}

export interface System {
  predict(articles: TaggedArticle[], domain: Domain): Promise<Predictions>
  dispose(): Promise<void>
}

export function withoutTags({ title, lead, body }: TaggedArticle): Article {
  return { title, lead, body }
}
