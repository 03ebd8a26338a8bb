// Reads the training corpora: JSONL files, gzipped or not, one article a line.

import { createReadStream } from 'node:fs'
import { createInterface } from 'node:readline'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import type { TaggedArticle } from '../text/article.ts'
import type { GradedArticle } from '../text/standard.ts'

export interface CorpusArticle extends TaggedArticle, Partial<GradedArticle> {
  publisher?: string
  date?: string
}

export function readLines(path: string): AsyncIterable<string> {
  const file = createReadStream(path)
  const input = path.endsWith('.gz') ? pipeline(file, createGunzip(), () => {}) : file
  return createInterface({ input, crlfDelay: Infinity })
}

export async function* readCorpus(path: string): AsyncGenerator<CorpusArticle> {
  for await (const line of readLines(path)) {
    if (line.trim()) yield { keyphrases: [], ...(JSON.parse(line) as Partial<CorpusArticle>) }
  }
}
