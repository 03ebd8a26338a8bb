// The Chinese text that word vectors learn from, as words.

import { join } from 'node:path'
import { isLexical, toWords } from '../../summarizer/words.ts'
import { loadSegmenter, tagChinese } from '../../languages/zh/segmenter.ts'
import { readCorpus } from '../corpus.ts'
import { readPairs } from '../summarizer/pairs.ts'
import type { Segmented } from './hownet.ts'

export async function segmentCorpus(data: string): Promise<Segmented> {
  const segmenter = await loadSegmenter()
  const texts: string[][] = []
  const posOf = new Map<string, string>()
  const add = (parts: (string | undefined)[]): void => {
    const words = toWords(tagChinese(segmenter, { body: parts.join('\n') }))
    for (const { key, pos } of words) if (isLexical(key)) posOf.set(key, pos)
    texts.push(words.map(({ key }) => key))
  }
  for await (const { title, lead, body } of readCorpus(join(data, 'zh/untagged.jsonl.gz'))) {
    add([title, lead, body])
  }
  for (const { summary, text } of await readPairs(data, 'headlines-train')) add([summary, text])
  return { texts, posOf }
}
