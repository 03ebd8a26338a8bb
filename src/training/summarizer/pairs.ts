// Texts with the headlines that their publishers gave them.

import { join } from 'node:path'
import { readLines } from '../corpus.ts'

export interface Pair {
  text: string
  summary: string
}

export async function readPairs(data: string, set: string): Promise<Pair[]> {
  const pairs: Pair[] = []
  for await (const line of readLines(join(data, 'zh', `${set}.jsonl.gz`))) {
    pairs.push(JSON.parse(line) as Pair)
  }
  return pairs
}
