// Scores a story's candidates as the house would. Each archive has a say, by the number of articles
// that its ranking was fitted to, so that a stray page cannot outweigh a year's work.

import { total } from '../sources/scale.ts'
import type { Named, Pooled, Chances } from '../story/candidate.ts'
import type { Story } from '../story/story.ts'
import { houseCandidates, MOST_WEIGHED, type HouseCandidate } from './candidates.ts'
import { byHabit } from './habit.ts'
import type { House } from './house.ts'
import type { LearnedArchive, Ranking, Scorer } from './profile.ts'
import { chanceOf, describeAll } from './ranking.ts'

/** Each one costs a pass over the candidates. */
const MOST_HEARD = 4
/** Keeps the end of the method's list, which a long request may reach, below the house's choices. */
const UNWEIGHED = 0.01

export function rescore(
  house: House,
  archives: readonly LearnedArchive[],
  { method, pack }: Scorer,
  story: Story,
  ranked: Named[],
  pooled: Pooled[],
): Named[] {
  const heard = archives
    .filter((archive) => archive.method === method)
    .reverse()
    .sort((a, b) => sayOf(b) - sayOf(a))
    .slice(0, MOST_HEARD)
  if (heard.length === 0) return ranked

  const pool = houseCandidates(house, story, ranked, pooled)
  function scoresBy(archive: LearnedArchive): number[] {
    const { ranking, trial, precedents } = archive
    if (!ranking) {
      const failedTrial = precedents !== undefined && trial.articles > 0
      return pool.map((candidate) => (failedTrial ? candidate.score : byHabit(candidate)))
    }
    const rows = describeAll(house, story, archive.pack === pack ? pool : byPlace(pool, ranking))
    return rows.map((row) => chanceOf(ranking.weights, row))
  }
  const opinions = heard.map((archive) => ({ say: sayOf(archive), scores: scoresBy(archive) }))
  const allSay = total(heard, sayOf)
  const isFitted = heard[0]!.ranking !== undefined
  const weighed = pool
    .map((candidate, i) => {
      const score = total(opinions, ({ say, scores }) => (say / allSay) * scores[i]!)
      // A fitted score is the chance of being one of the house's tags, and has no grades.
      return { ...candidate, score, core: isFitted ? undefined : candidate.core }
    })
    .filter(({ place, score }) => place !== undefined || score > 0)
  const rest = ranked.slice(MOST_WEIGHED)
  const demoted = (phrase: Named): Named => ({
    ...phrase,
    score: phrase.score * UNWEIGHED,
    core: undefined,
  })
  return [...weighed, ...(isFitted ? rest.map(demoted) : rest)]
}

function sayOf({ trial, articles }: LearnedArchive): number {
  return trial.articles || articles
}

/** Another pack's scores mean something else, but its order does not. */
function byPlace(pool: HouseCandidate[], { usual, usualPooled }: Ranking): HouseCandidate[] {
  const at = (means: Ranking['usual'], place: number): Chances | undefined =>
    means[place] ?? means.at(-1)
  return pool.map(({ alone, ...candidate }) => ({
    ...candidate,
    ...(candidate.place !== undefined && at(usual, candidate.place)),
    alone: alone && { ...alone, ...at(usualPooled, alone.place) },
  }))
}
