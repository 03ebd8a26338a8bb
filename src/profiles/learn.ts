// Learns from a newsroom's archive: its tags from every article, then a ranking from a sample.
//
// A tag always looks like a sure thing for the article that it was learned from. So the archive is
// dealt into folds, and each sampled article is described by tables that leave its own fold out.

import { tagIdentity } from '../languages/index.ts'
import { total } from '../sources/scale.ts'
import { chooseTags, startLearning, type Learner } from '../sources/known-tags/learn.ts'
import { hashOf } from '../sources/known-tags/terms.ts'
import type { Named, Pooled } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import type { TaggedArticle } from '../text/article.ts'
import { phraseIdentity } from '../text/phrases.ts'
import { fingerprintOf, unlearned } from './archives.ts'
import { asTyped } from './as-typed.ts'
import { houseCandidates, MOST_WEIGHED } from './candidates.ts'
import { emphasesIn, type Emphases } from './emphasis.ts'
import { openHouse, type House } from './house.ts'
import { toPrecedents } from './precedents.ts'
import type { LearnedArchive, Lessons, Ranking, Scorer } from './profile.ts'
import { describeAll } from './ranking.ts'
import { fitAndTry, type Case } from './trial.ts'

/** The method that the profile will adjust. Either call may throw to stop the learning. */
export interface Teacher {
  language: string
  /** Says which articles will be read or ranked next, in order, so that the teacher may work ahead. */
  expect?(stage: LearningProgress['stage'], articles: readonly TaggedArticle[]): void
  read(article: TaggedArticle): Promise<Story>
  rank(article: TaggedArticle): Promise<{ story: Story; ranked: Named[]; pooled?: Pooled[] }>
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
/** Fewer articles than this can neither fit a ranking nor try one. */
export const FEWEST_ARTICLES = 20
const NO_TRIAL = { articles: 0, before: 0, after: 0 }

export type Taught = Omit<LearnedArchive, 'name' | 'language' | keyof Scorer>

/** Undefined if `earlier`, the profile's archives in this language, hold every one of the articles. */
export async function learnArchive(
  given: readonly TaggedArticle[],
  teacher: Teacher,
  earlier: readonly LearnedArchive[] = [],
  onProgress?: (progress: LearningProgress) => void,
): Promise<Taught | undefined> {
  const { articles, beside } = unlearned(given, earlier)
  if (articles.length === 0) return undefined
  const tagLists = articles.map(({ keyphrases }) => keyphrases)
  const identify = (tag: string): string => tagIdentity(tag, teacher.language)
  const spellings = chooseTags(tagLists, 1, identify)
  const learner = startLearning(spellings, identify)
  const emphases: Emphases[] = []
  teacher.expect?.('reading', articles)
  for (const [i, article] of articles.entries()) {
    const { story } = asTyped(await teacher.read(article))
    learner.learn({ story, tags: article.keyphrases })
    emphases.push(emphasesIn(story))
    onProgress?.({ stage: 'reading', done: i + 1, total: articles.length })
  }

  const lessons = lessonsOf(learner, emphases, () => true)
  // Running text restores the capitals of a lower-cased tag. Any other is as the house writes it.
  lessons.tags.spellings = spellings.map((spelling, tag) =>
    /\p{Lu}/u.test(spelling) ? spelling : lessons.tags.spellings[tag]!,
  )
  const taught = { ...lessons, fingerprints: Int32Array.from(articles, fingerprintOf) }
  if (articles.length < FEWEST_ARTICLES) return { ...taught, trial: NO_TRIAL }

  const lots = articles.map(lotOf)
  const folds = lots.map((lot) => Math.floor(lot * FOLDS))
  const sample = [...articles.keys()].sort((a, b) => lots[a]! - lots[b]!).slice(0, MOST_SAMPLED)
  // Lots are in order, and so are their folds.
  teacher.expect?.(
    'tagging',
    sample.map((i) => articles[i]!),
  )
  const cases: Case[] = []
  const [lists, pools]: [Scores[], Scores[]] = [[], []]
  for (const fold of new Set(sample.map((i) => folds[i]))) {
    const house = openHouse(
      [...beside, lessonsOf(learner, emphases, (i) => folds[i] !== fold)],
      teacher.language,
    )
    for (const i of sample.filter((each) => folds[each] === fold)) {
      const tagged = await teacher.rank(articles[i]!)
      const { story, ranked } = asTyped(tagged.story, tagged.ranked)
      const { pooled = [] } = tagged
      pools.push(pooled)
      cases.push(toCase(house, story, ranked, pooled, new Set(tagLists[i]!.map(identify))))
      lists.push(
        ranked.slice(0, MOST_WEIGHED).map(({ score, core = score ** 2 }) => ({ score, core })),
      )
      onProgress?.({ stage: 'tagging', done: cases.length, total: sample.length })
    }
  }
  const { weights, trial } = fitAndTry(cases)
  const means = { usual: meanByPlace(lists), usualPooled: meanByPlace(pools) }
  return { ...taught, trial, ...(weights && { ranking: { weights, ...means } }) }
}

function lessonsOf(
  learner: Learner,
  emphases: Emphases[],
  includes: (article: number) => boolean,
): Lessons {
  const tags = learner.finish(includes)
  const articles = learner.digests.flatMap(({ tags: given }, i) =>
    includes(i) ? { ...emphases[i]!, tags: given } : [],
  )
  return { articles: articles.length, tags, precedents: toPrecedents(articles, tags) }
}

type Scores = Ranking['usual']

function meanByPlace(lists: Scores[]): Scores {
  return Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, place) => ({
    score: total(lists, (list) => list[place]?.score ?? 0) / lists.length,
    core: total(lists, (list) => list[place]?.core ?? 0) / lists.length,
  }))
}

/** From 0 up to 1, by the headline, so that copies of one story fall into the same fold. */
function lotOf({ title, lead, body }: TaggedArticle): number {
  const hash = hashOf(phraseIdentity(title || lead || body?.slice(0, 200) || ''))
  // FNV's last characters barely reach its high bits.
  return (Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 0) / 2 ** 32
}

function toCase(
  house: House,
  story: Story,
  ranked: Named[],
  pooled: Pooled[],
  tags: Set<string>,
): Case {
  const pool = houseCandidates(house, story, ranked, pooled)
  const rows = describeAll(house, story, pool)
  return {
    tags: tags.size,
    offered: Math.min(ranked.length, MOST_WEIGHED),
    candidates: pool.map((candidate, i) => ({
      ...rows[i]!,
      isTag: tags.has(candidate.identity),
    })),
  }
}
