// From text to ranked phrases: reader, method, ranking, plain result.

import { toGeneration } from '../generator/generate.ts'
import { AUTO_BEAM, FULL_BEAM } from '../generator/search.ts'
import type { Reader } from '../languages/language.ts'
import { applyProfile, inHouseStyle } from '../profiles/apply.ts'
import { noticeOn } from '../profiles/notice.ts'
import type { Scorer } from '../profiles/profile.ts'
import { MOST_SHOWN, topOfEachKind } from '../ranking/cut.ts'
import { name } from '../ranking/naming.ts'
import { toKeyphrase } from '../ranking/publish.ts'
import { rank } from '../ranking/ranker.ts'
import { sectionsOf } from '../ranking/sections.ts'
import { generatedPhrases } from '../sources/generator.ts'
import type { Named, Pooled } from '../story/candidate.ts'
import { readStory, type Story } from '../story/story.ts'
import type { Analysis, Article, Inspection, Method, Profile } from './api.ts'
import type { Backends } from './backends.ts'
import { explainGeneration, type Explanation } from './explaining.ts'
import { listPhrases, type Listing } from './listing.ts'
import type { Pack } from './pack.ts'
import { partsFor, runsGenerator } from './parts.ts'

export interface Job {
  article: Article
  reader: Reader
  /** Undefined when no model reads the text. */
  pack?: Pack
  backends: Backends
  method: Method
  top?: number
  runnersUp?: number
  profile?: Profile
  signal?: AbortSignal
  /** Whether the method's numbers are wanted too. */
  explains?: boolean
}

type Findings<Whole> = Omit<Whole, 'language' | 'notice'>

interface Ranking {
  story: Story
  /** Best first. */
  ranked: Named[]
  /** From `auto`, for a profile to choose from too. */
  pooled?: Pooled[]
  /** For `inspect`: the method's numbers behind these of its phrases. */
  explain?: (listed: Named[]) => Promise<Explanation>
}

type Outcome = Findings<Analysis> & Listing & Omit<Ranking, 'ranked'>

/** How many of a method's phrases a profile chooses from. */
const PROFILE_DEPTH = 60

export async function readWith({ article, reader }: Job): Promise<Story> {
  return readStory(reader, article)
}

/** The method's phrases, as a profile will be given them. */
export function rankWith(job: Job): Promise<Omit<Ranking, 'explain'>> {
  return withRanking(job, PROFILE_DEPTH, async ({ story, ranked, pooled }) => ({
    story,
    ranked,
    pooled,
  }))
}

/** Whose scores a profile is given. */
export function scorerOf({ method, pack }: Job): Scorer {
  return { method, pack: pack?.checksum(partsFor(method)) ?? '' }
}

export function analyzeWith(job: Job): Promise<Findings<Analysis>> {
  return withOutcome({ ...job, runnersUp: 0 }, async ({ keyphrases, sections, profileNotice }) => ({
    keyphrases,
    sections,
    ...(profileNotice && { profileNotice }),
  }))
}

export function inspectWith(job: Job): Promise<Findings<Inspection>> {
  return withOutcome(
    { ...job, explains: true },
    async ({ story, listed, explain, ...findings }) => {
      const { traces, beam = [], ...explanation } = (await explain?.(listed)) ?? {}
      const origins = listed.map(({ sources }, i) => ({ sources, trace: traces?.[i] }))
      return { ...findings, tokens: story.tokens, origins, beam, ...explanation }
    },
  )
}

function withOutcome<Result>(
  job: Job,
  report: (outcome: Outcome) => Promise<Result>,
): Promise<Result> {
  const { top, runnersUp = 0, profile } = job
  const depth = Math.max(top ?? MOST_SHOWN + runnersUp, profile ? PROFILE_DEPTH : 0)
  return withRanking(job, depth, ({ story, ranked, pooled, explain }) => {
    const phrases = profile ? applyProfile(profile, story, ranked, scorerOf(job), pooled) : ranked
    const listing = listPhrases(phrases, { top, runnersUp })
    const keyphrases = listing.listed.map((phrase) => {
      const keyphrase = toKeyphrase(story, phrase)
      return profile ? inHouseStyle(keyphrase, phrase) : keyphrase
    })
    const ranker = job.pack?.ranker()
    const sections = ranker ? sectionsOf(story, ranker.sections) : []
    const profileNotice =
      profile && ranked.length > 0 && noticeOn(profile, story, scorerOf(job), phrases)
    return report({
      keyphrases,
      sections,
      story,
      explain,
      ...listing,
      ...(profileNotice && { profileNotice }),
    })
  })
}

/** Gives up to `depth` phrases of each kind. */
async function withRanking<Result>(
  job: Job,
  depth: number,
  report: (ranking: Ranking) => Promise<Result>,
): Promise<Result> {
  const { pack, method, signal } = job
  signal?.throwIfAborted()
  const story = await readWith(job)
  if (!story.tokens.some(({ shape }) => shape !== 'symbol')) return report({ story, ranked: [] })

  if (!pack || !runsGenerator(method)) {
    const { extract } = await import('./extraction.ts')
    const { phrases, explain } = await extract(story, method, depth, await pack?.extractors())
    const ranked = phrases.map((phrase) => name(story, phrase, { ranker: pack?.ranker() }))
    return report({ story, ranked, explain })
  }

  const [generator, ranker] = [pack.storedGenerator(), pack.ranker()]
  const beam = method === 'auto' ? AUTO_BEAM : FULL_BEAM
  const pass = await job.backends.pass(pack, { tokens: story.tokens, beam, explains: job.explains })
  signal?.throwIfAborted()
  const generation = toGeneration(pass, story.identityOf)
  const namers = { ranker, vocabulary: generator.vocabulary, spanRoles: generation.spanRoles }
  const phrases =
    method === 'auto'
      ? rank(ranker, story, generation, depth)
      : {
          ranked: topOfEachKind(generatedPhrases(story, generation), depth).map((phrase) =>
            name(story, phrase, namers),
          ),
        }
  const explain = async (listed: Named[]): Promise<Explanation> =>
    explainGeneration({ story, pass, generation, namers }, listed)
  return report({ story, ...phrases, explain })
}
