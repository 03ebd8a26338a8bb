// The test sets, and for each the dev articles on which a peer's settings are chosen.

import { join } from 'node:path'
import type { Language } from '../../src/engine/api.ts'
import { readCorpus, type CorpusArticle } from '../../src/training/corpus.ts'
import { seeded, shuffled } from '../../src/training/random.ts'

export interface Domain {
  language: Language
  dev: string[]
  /** Its tags follow the standard of docs/tags.md, and are not a publisher's own. */
  isGraded?: boolean
}

const VIETNAMESE_NEWS: Domain = { language: 'vi', dev: ['vi/dev'] }
const ENGLISH_NEWS: Domain = { language: 'en', dev: ['en/dev', 'en/other-outlets-dev'] }
const ABSTRACTS: Domain = { language: 'en', dev: ['en/inspec-dev'] }

function graded(language: Language): Domain {
  return { language, dev: [`${language}/graded-dev`], isGraded: true }
}

export const SETS = {
  'vi/graded-test': graded('vi'),
  'en/graded-test': graded('en'),
  'zh/graded-test': graded('zh'),
  'vi/test': VIETNAMESE_NEWS,
  'vi/newsroom-test': VIETNAMESE_NEWS,
  'en/test': ENGLISH_NEWS,
  'en/other-outlets-test': ENGLISH_NEWS,
  'en/duc2001-test': ENGLISH_NEWS,
  'en/inspec-test': ABSTRACTS,
}
export type SetName = keyof typeof SETS

const DEV_SAMPLE = { published: 200, graded: 75 }

export async function readSet(data: string, name: string): Promise<CorpusArticle[]> {
  const articles: CorpusArticle[] = []
  for await (const article of readCorpus(join(data, `${name}.jsonl.gz`))) articles.push(article)
  return articles
}

/** An equal share of each dev set, the same every time. */
export async function sampleDev(data: string, { dev, isGraded }: Domain): Promise<CorpusArticle[]> {
  const share = DEV_SAMPLE[isGraded ? 'graded' : 'published'] / dev.length
  const sets = await Promise.all(dev.map((name) => readSet(data, name)))
  return sets.flatMap((articles) => shuffled(articles, seeded(1)).slice(0, share))
}
