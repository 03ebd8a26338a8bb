// The Chinese ranker's examples: each candidate's features, and whether editors tagged it.

import type { Lexicon } from '../../extractors/lexicon.ts'
import { readPassage } from '../../extractors/passage.ts'
import { chineseCandidates } from '../../ranking/chinese/candidates.ts'
import { chineseFeatures } from '../../ranking/chinese/features.ts'
import type { TaggedArticle } from '../../text/article.ts'
import { phraseIdentity } from '../../text/phrases.ts'
import type { Tag } from '../extractors/stories.ts'
import type { Random } from '../random.ts'
import type { LabelledRow } from '../ranker/fit.ts'

/** Past this rank few candidates are tags, so one of the others stands for several. */
const DENSE_RANKS = 15
const THINNING = 4
/** Transcripts have no title, so this share of the articles is also shown without one. */
const UNTITLED = 0.5

export async function labelRows(
  articles: AsyncIterable<TaggedArticle>,
  tag: Tag,
  lexicon: Lexicon,
  random: Random,
): Promise<LabelledRow[]> {
  const rows: LabelledRow[] = []
  for await (const article of articles) {
    const tags = new Set(article.keyphrases.map(phraseIdentity))
    const whole = tag(article)
    const views = [whole]
    if (article.title && random() < UNTITLED)
      views.push(whole.filter(({ field }) => field !== 'title'))
    for (const tokens of views) {
      const passage = readPassage({ article, tokens }, 'zh')
      const candidates = chineseCandidates(passage, lexicon)
      chineseFeatures(passage, candidates, lexicon).forEach((features, rank) => {
        const isTag = tags.has(candidates[rank]!.identity)
        const weight = isTag || rank < DENSE_RANKS ? 1 : THINNING
        if (random() * weight < 1) rows.push({ features, isTag, weight })
      })
    }
  }
  return rows
}
