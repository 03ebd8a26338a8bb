// From text to ranked phrases: tagger, method, ranking, plain result. No tensor leaves this file.

import * as tf from '@tensorflow/tfjs-core'
import { beamTree, titleAttention, tracePhrases } from '../generator/explain.ts'
import { generate, type Generation } from '../generator/generate.ts'
import { readArticle, type Reading } from '../generator/reading.ts'
import { rehearse } from '../generator/rehearsal.ts'
import { AUTO_BEAM, FULL_BEAM } from '../generator/search.ts'
import type { Glance } from '../generator/writer.ts'
import { toStory, type Scored, type Story } from '../ranking/candidate.ts'
import { generatedPhrases } from '../ranking/generated.ts'
import { withoutFurniture } from '../ranking/in-story.ts'
import { applyProfile, inHouseStyle } from '../ranking/profile/apply.ts'
import { toKeyphrase } from '../ranking/publish.ts'
import { rank } from '../ranking/ranker.ts'
import { spellStretch } from '../ranking/spelling.ts'
import { NO_USAGE, usageOf, type Usage } from '../ranking/usage.ts'
import { untagged } from '../tagger/untagged.ts'
import type { Analysis, Article, ExtractionInsight, Inspection, Method, Profile } from './api.ts'
import { listPhrases, type Listing } from './listing.ts'
import type { Pack } from './pack.ts'
import { runsGenerator } from './parts.ts'

export interface Job {
  article: Article
  language: string
  /** Undefined when no model reads the text. */
  pack?: Pack
  method: Method
  top?: number
  runnersUp?: number
  profile?: Profile
  signal?: AbortSignal
}

type Findings<Whole> = Omit<Whole, 'language' | 'notice'>

/** What a method leaves behind, for `inspect` to explain. */
interface Workings {
  generated?: { reading: Reading; generation: Generation; trail: Glance[]; usage: Usage }
  explain?: () => Promise<ExtractionInsight>
}

interface Ranking {
  story: Story
  /** Best first. */
  ranked: Scored[]
}

interface Outcome extends Findings<Analysis>, Listing, Workings {
  story: Story
}

/** The most that the default list can hold. */
const DEFAULT_LIST = 10
/** How many of an extractor's phrases a profile chooses from. */
const PROFILE_DEPTH = 60

export async function readWith({ article, pack }: Job): Promise<Story> {
  return toStory(article, pack ? pack.tag(article) : untagged(article))
}

/** The method's phrases, as a profile will be given them. */
export function rankWith(job: Job): Promise<Ranking> {
  return withRanking(job, PROFILE_DEPTH, async ({ story, ranked }) => ({ story, ranked }))
}

export function analyzeWith(job: Job): Promise<Findings<Analysis>> {
  return withOutcome({ ...job, runnersUp: 0 }, async ({ keyphrases }) => ({ keyphrases }))
}

export function inspectWith(job: Job): Promise<Findings<Inspection>> {
  return withOutcome(
    job,
    async ({ keyphrases, story, listed, recommended, generated, explain }) => {
      const { tokens } = story
      const origins = listed.map(({ sources }) => ({ sources }))
      if (!generated) {
        return { keyphrases, recommended, tokens, origins, beam: [], ...(await explain?.()) }
      }

      const { reading, generation, trail, usage } = generated
      const spell = (keys: string[]): string =>
        spellStretch(story, keys.slice(-1), usage.spelling) ?? keys.at(-1)!
      const hypotheses = listed.map(
        ({ identity }) => generation.proposals.get(identity)?.hypothesis,
      )
      const written = hypotheses.filter((hypothesis) => hypothesis !== undefined)
      const [traces, attention] = await Promise.all([
        tracePhrases(reading, generation, trail, written, spell),
        titleAttention(reading, generation),
      ])
      return {
        keyphrases,
        recommended,
        tokens,
        origins: origins.map((origin, i) => ({
          ...origin,
          trace: traces[written.indexOf(hypotheses[i]!)],
        })),
        attention: { ...attention, standIn: tokens[0]!.field !== 'title' },
        beam: beamTree(reading, generation, spell),
      }
    },
  )
}

function withOutcome<Result>(
  job: Job,
  report: (outcome: Outcome) => Promise<Result>,
): Promise<Result> {
  const { top, runnersUp = 0, profile } = job
  const depth = Math.max(top ?? DEFAULT_LIST + runnersUp, profile ? PROFILE_DEPTH : 0)
  return withRanking(job, depth, ({ story, ranked, ...workings }) => {
    const phrases = profile ? applyProfile(profile, story, ranked, job) : ranked
    const listing = listPhrases(phrases, { top, runnersUp })
    const usage = workings.generated?.usage ?? NO_USAGE
    const keyphrases = listing.listed.map((phrase) => {
      const keyphrase = toKeyphrase(story, phrase, usage)
      return profile ? inHouseStyle(keyphrase, phrase) : keyphrase
    })
    return report({ keyphrases, story, ...listing, ...workings })
  })
}

/** An extractor gives up to `depth` phrases. The generator's tensors live until `report` is done. */
async function withRanking<Result>(
  job: Job,
  depth: number,
  report: (ranking: Ranking & Workings) => Promise<Result>,
): Promise<Result> {
  const { language, pack, method, signal } = job
  signal?.throwIfAborted()
  const story = await readWith(job)
  const finish = (ranked: Scored[], workings: Workings = {}): Promise<Result> =>
    report({ story, ranked, ...workings })

  if (!story.tokens.some(({ shape }) => shape !== 'symbol')) return finish([])
  if (!pack || !runsGenerator(language, method)) {
    const { extract, extractWith } = await import('./extraction.ts')
    const wanted = { language, method, top: depth }
    if (!pack) return finish(extract(story, wanted))
    const { phrases, explain } = await extractWith(await pack.extractors(), story, wanted)
    return finish(phrases, { explain })
  }

  const [generator, ranker] = [pack.generator(), pack.ranker()]
  const usage = usageOf(generator.vocabulary, ranker?.known)
  const isRanked = ranker && method === 'auto'
  const beam = isRanked ? AUTO_BEAM : FULL_BEAM
  await rehearse(generator, story.tokens, beam)
  const reading = readArticle(generator, story.tokens)
  const trail: Glance[] = []
  try {
    const generation = await generate(reading, beam, trail)
    const ranked = isRanked
      ? await rank(ranker, story, generation)
      : withoutFurniture(generatedPhrases(story, generation), story)
    return await finish(ranked, { generated: { reading, generation, trail, usage } })
  } finally {
    tf.dispose([reading.tensors, trail])
  }
}
