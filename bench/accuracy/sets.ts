// The test sets, and for each the dev articles on which a peer's settings are chosen.

import { join } from 'node:path'
import { readCorpus } from '../../src/training/corpus.ts'
import { seeded, shuffled } from '../../src/training/random.ts'
import type { TaggedArticle } from '../../src/text/article.ts'

export interface Domain {
  language: 'vi' | 'en'
  dev: string[]
}

const VIETNAMESE_NEWS: Domain = { language: 'vi', dev: ['vi/dev'] }
const ENGLISH_NEWS: Domain = { language: 'en', dev: ['en/dev', 'en/other-outlets-dev'] }
const ABSTRACTS: Domain = { language: 'en', dev: ['en/inspec-dev'] }

export const SETS = {
  'vi/test': VIETNAMESE_NEWS,
  'vi/newsroom-test': VIETNAMESE_NEWS,
  'en/test': ENGLISH_NEWS,
  'en/other-outlets-test': ENGLISH_NEWS,
  'en/duc2001-test': ENGLISH_NEWS,
  'en/inspec-test': ABSTRACTS,
}
export type SetName = keyof typeof SETS

const DEV_SAMPLE = 200

export async function readSet(data: string, name: string): Promise<TaggedArticle[]> {
  const articles: TaggedArticle[] = []
  for await (const article of readCorpus(join(data, `${name}.jsonl.gz`))) articles.push(article)
  return articles
}

/** An equal share of each dev set, the same every time. */
export async function sampleDev(data: string, { dev }: Domain): Promise<TaggedArticle[]> {
  const sets = await Promise.all(dev.map((name) => readSet(data, name)))
  return sets.flatMap((articles) => shuffled(articles, seeded(1)).slice(0, DEV_SAMPLE / dev.length))
}
