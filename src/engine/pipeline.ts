// From text to ranked phrases: tagger, method, ranking, plain result. No tensor leaves this file.

import * as tf from '@tensorflow/tfjs-core'
import { beamTree, titleAttention, tracePhrases } from '../generator/explain.ts'
import { generate, type Generation } from '../generator/generate.ts'
import { readArticle, type Reading } from '../generator/reading.ts'
import { FULL_BEAM } from '../generator/search.ts'
import { toStory, type Scored, type Story } from '../ranking/candidate.ts'
import { topOfEachKind, worthShowing } from '../ranking/cut.ts'
import { generatedPhrases } from '../ranking/generated.ts'
import { toKeyphrase } from '../ranking/publish.ts'
import { rank } from '../ranking/ranker.ts'
import { spellStretch } from '../ranking/spelling.ts'
import { NO_USAGE } from '../ranking/usage.ts'
import { tagArticle } from '../tagger/tagger.ts'
import type { Analysis, Article, Inspection, Method } from './api.ts'
import { extract, untagged } from './extraction.ts'
import type { Pack } from './pack.ts'

export interface Job {
  article: Article
  language: string
  /** Undefined when no model reads the text. */
  pack?: Pack
  method: Method
  top?: number
}

type Findings<Whole> = Omit<Whole, 'language' | 'notice'>

interface Outcome extends Findings<Analysis> {
  story: Story
  listed: Scored[]
  generated?: { reading: Reading; generation: Generation }
}

export function analyzeWith(job: Job): Promise<Findings<Analysis>> {
  return withOutcome(job, async ({ keyphrases }) => ({ keyphrases }))
}

export function inspectWith(job: Job): Promise<Findings<Inspection>> {
  return withOutcome(job, async ({ keyphrases, story, listed, generated }) => {
    const { tokens } = story
    const origins = listed.map(({ sources }) => ({ sources }))
    if (!generated) return { keyphrases, tokens, origins, beam: [] }

    const { reading, generation } = generated
    const spell = (keys: string[]): string =>
      spellStretch(story, keys.slice(-1), job.pack!.usage.spelling) ?? keys.at(-1)!
    const hypotheses = listed.map(({ identity }) => generation.proposals.get(identity)?.hypothesis)
    const written = hypotheses.filter((hypothesis) => hypothesis !== undefined)
    const [traces, attention] = await Promise.all([
      tracePhrases(reading, generation, written, spell),
      titleAttention(reading, generation),
    ])
    return {
      keyphrases,
      tokens,
      origins: origins.map((origin, i) => ({
        ...origin,
        trace: traces[written.indexOf(hypotheses[i]!)],
      })),
      attention: { ...attention, standIn: tokens[0]!.field !== 'title' },
      beam: beamTree(reading, generation, spell),
    }
  })
}

/** The generator's tensors live until `use` is done. */
async function withOutcome<Result>(
  job: Job,
  use: (outcome: Outcome) => Promise<Result>,
): Promise<Result> {
  const { article, pack, method, top } = job
  const story = toStory(article, pack ? tagArticle(pack.tagger, article) : untagged(article))
  const finish = (ranked: Scored[], generated?: Outcome['generated']): Promise<Result> => {
    const listed = top === undefined ? worthShowing(ranked) : topOfEachKind(ranked, top)
    const keyphrases = listed.map((phrase) => toKeyphrase(story, phrase, pack?.usage ?? NO_USAGE))
    return use({ keyphrases, story, listed, generated })
  }

  if (!story.tokens.some(({ shape }) => shape !== 'symbol')) return finish([])
  if (!pack || (method !== 'auto' && method !== 'generator')) return finish(extract(story, job))
  const reading = readArticle(pack.generator, story.tokens)
  try {
    const generation = await generate(reading, FULL_BEAM)
    const ranker = method === 'auto' ? pack.ranker : undefined
    const ranked = ranker
      ? await rank(ranker, story, generation)
      : generatedPhrases(story, generation)
    return await finish(ranked, { reading, generation })
  } finally {
    tf.dispose(reading.tensors)
  }
}
