// Learns from a newsroom's archive: its tags from every article, then a ranking from a sample.
//
// A tag always looks like a sure thing for the article that it was learned from. So the archive is
// dealt into folds, and each sampled article is described by tables that leave its own fold out.

import type { TaggedArticle } from '../text/article.ts'
import { phraseIdentity } from '../text/phrases.ts'
import type { Named } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { chooseTags, startLearning } from '../sources/known-tags/learn.ts'
import { hashOf } from '../sources/known-tags/terms.ts'
import { asTyped } from './as-typed.ts'
import { describe, kindOf } from './features.ts'
import { houseCandidates, openHouse, type House } from './house.ts'
import type { Learned } from './profile.ts'
import { fitAndTry, type Case } from './trial.ts'

/** The method that the profile will adjust. Either call may throw to stop the learning. */
export interface Teacher {
  read(article: TaggedArticle): Promise<Story>
  rank(article: TaggedArticle): Promise<{ story: Story; ranked: Named[] }>
}

export interface LearningProgress {
  /** Every article is read; then a sample of them is tagged, which is slower. */
  stage: 'reading' | 'tagging'
  done: number
  total: number
}

const FOLDS = 10
/** The ranking has few weights, and more articles than this hardly move them. */
const MOST_SAMPLED = 1000

export async function learnHouse(
  archive: readonly TaggedArticle[],
  teacher: Teacher,
  onProgress?: (progress: LearningProgress) => void,
): Promise<Omit<Learned, 'language' | 'method'>> {
  const spellings = chooseTags(
    archive.map(({ keyphrases }) => keyphrases),
    1,
    phraseIdentity,
  )
  const learner = startLearning(spellings, phraseIdentity)
  for (const [i, article] of archive.entries()) {
    const { story } = asTyped(await teacher.read(article))
    learner.learn({ story, tags: article.keyphrases })
    onProgress?.({ stage: 'reading', done: i + 1, total: archive.length })
  }

  const lots = archive.map(lotOf)
  const folds = lots.map((lot) => Math.floor(lot * FOLDS))
  const sample = [...archive.keys()].sort((a, b) => lots[a]! - lots[b]!).slice(0, MOST_SAMPLED)
  const cases: Case[] = []
  for (const fold of new Set(sample.map((i) => folds[i]))) {
    const house = openHouse(learner.finish((i) => folds[i] !== fold))
    for (const i of sample.filter((each) => folds[each] === fold)) {
      const taught = await teacher.rank(archive[i]!)
      const { story, ranked } = asTyped(taught.story, taught.ranked)
      cases.push(toCase(house, story, ranked, archive[i]!.keyphrases))
      onProgress?.({ stage: 'tagging', done: cases.length, total: sample.length })
    }
  }

  const tags = learner.finish()
  // Running text restores the capitals of a lower-cased tag. Any other is as the house writes it.
  tags.spellings = spellings.map((given, tag) =>
    /\p{Lu}/u.test(given) ? given : tags.spellings[tag]!,
  )
  return { articles: archive.length, tags, ...fitAndTry(cases) }
}

/** From 0 up to 1, by the headline, so that copies of one story fall into the same fold. */
function lotOf({ title, lead, body }: TaggedArticle): number {
  const hash = hashOf(phraseIdentity(title || lead || body?.slice(0, 200) || ''))
  // FNV's last characters barely reach its high bits.
  return (Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 0) / 2 ** 32
}

function toCase(house: House, story: Story, ranked: Named[], given: string[]): Case {
  const tags = new Set(given.map(phraseIdentity))
  const pool = houseCandidates(house, story, ranked)
  const rows = describe(house, story, pool)
  return {
    tags: tags.size,
    offered: ranked.length,
    candidates: pool.map((candidate, i) => ({
      kind: kindOf(candidate),
      features: rows[i]!,
      isTag: tags.has(candidate.identity),
    })),
  }
}
