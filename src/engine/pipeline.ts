// From text to ranked phrases: tagger, method, ranking, plain result. No tensor leaves this file.

import * as tf from '@tensorflow/tfjs-core'
import { beamTree, titleAttention, tracePhrases } from '../generator/explain.ts'
import { generate, type Generation } from '../generator/generate.ts'
import { readArticle, type Reading } from '../generator/reading.ts'
import { FULL_BEAM } from '../generator/search.ts'
import { toStory, type Scored, type Story } from '../ranking/candidate.ts'
import { generatedPhrases } from '../ranking/generated.ts'
import { toKeyphrase } from '../ranking/publish.ts'
import { rank } from '../ranking/ranker.ts'
import { spellStretch } from '../ranking/spelling.ts'
import { NO_USAGE, usageOf, type Usage } from '../ranking/usage.ts'
import { untagged } from '../tagger/untagged.ts'
import type { Analysis, Article, ExtractionInsight, Inspection, Method } from './api.ts'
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
}

type Findings<Whole> = Omit<Whole, 'language' | 'notice'>

/** What a method leaves behind, for `inspect` to explain. */
interface Workings {
  generated?: { reading: Reading; generation: Generation; usage: Usage }
  explain?: () => Promise<ExtractionInsight>
}

interface Outcome extends Findings<Analysis>, Listing, Workings {
  story: Story
}

/** The most that the default list can hold. */
const DEFAULT_LIST = 10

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

      const { reading, generation, usage } = generated
      const spell = (keys: string[]): string =>
        spellStretch(story, keys.slice(-1), usage.spelling) ?? keys.at(-1)!
      const hypotheses = listed.map(
        ({ identity }) => generation.proposals.get(identity)?.hypothesis,
      )
      const written = hypotheses.filter((hypothesis) => hypothesis !== undefined)
      const [traces, attention] = await Promise.all([
        tracePhrases(reading, generation, written, spell),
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

/** The generator's tensors live until `report` is done. */
async function withOutcome<Result>(
  job: Job,
  report: (outcome: Outcome) => Promise<Result>,
): Promise<Result> {
  const { article, language, pack, method, top, runnersUp = 0 } = job
  const story = toStory(article, pack ? pack.tag(article) : untagged(article))
  const finish = (ranked: Scored[], workings: Workings = {}): Promise<Result> => {
    const listing = listPhrases(ranked, { top, runnersUp })
    const usage = workings.generated?.usage ?? NO_USAGE
    const keyphrases = listing.listed.map((phrase) => toKeyphrase(story, phrase, usage))
    return report({ keyphrases, story, ...listing, ...workings })
  }

  if (!story.tokens.some(({ shape }) => shape !== 'symbol')) return finish([])
  if (!pack || !runsGenerator(language, method)) {
    const { extract, extractWith } = await import('./extraction.ts')
    const wanted = { language, method, top: top ?? DEFAULT_LIST + runnersUp }
    if (!pack) return finish(extract(story, wanted))
    const { phrases, explain } = await extractWith(await pack.extractors(), story, wanted)
    return finish(phrases, { explain })
  }

  const [generator, ranker] = [pack.generator(), pack.ranker()]
  const usage = usageOf(generator.vocabulary, ranker?.known)
  const reading = readArticle(generator, story.tokens)
  try {
    const generation = await generate(reading, FULL_BEAM)
    const ranked =
      ranker && method === 'auto'
        ? await rank(ranker, story, generation)
        : generatedPhrases(story, generation)
    return await finish(ranked, { generated: { reading, generation, usage } })
  } finally {
    tf.dispose(reading.tensors)
  }
}
