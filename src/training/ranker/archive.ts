// Learns the known tags from a language's tagged corpora, twice in one reading: from all articles,
// to ship, and without the held-out ones, so that the ranker meets those as it will meet new text.

import { join } from 'node:path'
import { toStory } from '../../ranking/candidate.ts'
import type { KnownTagTables } from '../../ranking/known-tags/known-tags.ts'
import { chooseTags, startLearning, type Learner } from '../../ranking/known-tags/learn.ts'
import { tagArticle, type Tagger } from '../../tagger/tagger.ts'
import { readCorpus, type CorpusArticle } from '../corpus.ts'
import { isHeldOut, type Sources, type TaggedSource } from '../sources.ts'
import { sharpenLinks } from './sharpen.ts'

export interface Entry {
  article: CorpusArticle
  style: string
  isHeldOut: boolean
}

const FEWEST_ARTICLES = 2
/** One crawl ran the kind of article into its last tag: Leicester Citymatch reports. */
const GLUED = /(?<=\S)(?:match reports|(?:album|live music) reviews|news|comment)$/

export async function readEntries(data: string, sources: TaggedSource[]): Promise<Entry[]> {
  const entries: Entry[] = []
  for (const source of sources) {
    let index = 0
    for await (const article of readCorpus(join(data, source.file))) {
      entries.push({
        article: {
          ...article,
          keyphrases: article.keyphrases.map((tag) => tag.replace(GLUED, '')),
        },
        style: source.styleOf(article.publisher),
        isHeldOut: isHeldOut(source, index++),
      })
    }
  }
  return entries
}

export function learnArchive(
  entries: Entry[],
  { styles }: Sources,
  tagger: Tagger,
): Record<'all' | 'seen', KnownTagTables> {
  const [all, seen] = [entries, entries.filter((entry) => !entry.isHeldOut)].map((part) =>
    startLearning(
      chooseTags(
        part.map(({ article }) => article.keyphrases),
        FEWEST_ARTICLES,
      ),
      styles.length,
    ),
  )
  for (const { article, style, isHeldOut: isKeptBack } of entries) {
    const story = toStory(article, tagArticle(tagger, article))
    const lesson = { story, tags: article.keyphrases, style: styles.indexOf(style) }
    all!.learn(lesson)
    if (!isKeptBack) seen!.learn(lesson)
  }
  const tablesOf = (learner: Learner): KnownTagTables =>
    sharpenLinks(learner.finish(), learner.digests)
  return { all: tablesOf(all!), seen: tablesOf(seen!) }
}
