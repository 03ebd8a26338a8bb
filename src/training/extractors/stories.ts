// Reads a corpus through a language's tagger.

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { toStory, type Story } from '../../ranking/candidate.ts'
import { loadSegmenter, tagChinese } from '../../tagger/chinese.ts'
import { decodeTagger } from '../../tagger/file.ts'
import type { TaggedToken } from '../../tagger/labels.ts'
import { tagArticle } from '../../tagger/tagger.ts'
import type { Article, TaggedArticle } from '../../text/article.ts'
import { readCorpus } from '../corpus.ts'
import type { Sample } from './sources.ts'

export type Tag = (article: Article) => TaggedToken[]

export interface TaggedStory extends Story {
  article: TaggedArticle
}

/** `run` is the language's training folder. */
export async function openTagger(language: string, run: string): Promise<Tag> {
  if (language === 'zh') {
    const segmenter = await loadSegmenter()
    return (article) => tagChinese(segmenter, article)
  }
  const tagger = decodeTagger(await readFile(join(run, 'tagger.bin')))
  return (article) => tagArticle(tagger, article)
}

export function tagStory(article: TaggedArticle, tag: Tag): TaggedStory {
  return { ...toStory(article, tag(article)), article }
}

export async function* readSample(
  data: string,
  { file, stride }: Sample,
): AsyncGenerator<TaggedArticle> {
  let index = 0
  for await (const article of readCorpus(join(data, file)))
    if (index++ % stride === 0) yield article
}
