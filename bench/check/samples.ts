// The check's evidence on real and rival headlines, which is all that fitting and scoring need.

import { gatherEvidence, meanOver } from '../../src/check/evidence.ts'
import type { FitEvidence, SupportEvidence } from '../../src/check/evidence.ts'
import { pairUp, type Pairing } from '../../src/check/pairing.ts'
import { termsOf, type Term } from '../../src/check/terms.ts'
import { most, share } from '../../src/sources/scale.ts'
import { readStory } from '../../src/story/story.ts'
import { seeded, shuffled } from '../../src/training/random.ts'
import { encoderEvidence, type EncoderEvidence } from './encoder.ts'
import type { Trial } from './measure.ts'

export interface Judged extends FitEvidence, EncoderEvidence {
  /** Plain word overlap: the share of the headline's content words that the story has. */
  plain: number
}

export interface Sentence extends SupportEvidence, EncoderEvidence {
  had: boolean
}

export interface Sample {
  real: Judged
  rival: Judged
  /** The sentences, once a word of the headline is taken out of the story, and which of them had it. */
  gap?: Sentence[]
}

/** A word that is everywhere has no one sentence to be found in. */
const MOST_MENTIONS = 2

type Encode = (pairing: Pairing, terms: readonly Term[]) => Promise<EncoderEvidence<number[][]>>

/** The encoder's evidence is left at 0, since it takes most of the time. */
export function samplesOf(trial: Trial): Promise<Sample[]> {
  return sampled(trial, async ({ sentences }, terms) => {
    const nothing = terms.map(() => sentences.map(() => 0))
    return { state: nothing, attention: nothing }
  })
}

export function samplesWithEncoder(trial: Trial): Promise<Sample[]> {
  return sampled(trial, encoderEvidence)
}

async function sampled({ cases, pack, models }: Trial, encode: Encode): Promise<Sample[]> {
  const samples: Sample[] = []
  for (const article of cases) {
    const [real, rival] = [article.title, article.rival].map((title) =>
      pairUp(readStory(pack.reader(), { ...article, title }), models),
    )
    samples.push({
      real: await judge(real!, encode),
      rival: await judge(rival!, encode),
      gap: await withGap(real!, encode),
    })
  }
  return samples
}

async function judge(pairing: Pairing, encode: Encode): Promise<Judged> {
  const terms = termsOf(pairing)
  const { fit } = await gatherEvidence(pairing, terms)
  const { state, attention } = await encode(pairing, terms)
  const mean = meanOver(pairing, terms)
  const words = pairing.contentWords(pairing.headline)
  return {
    ...fit,
    state: mean((t) => most(state[t]!, Number)),
    attention: mean((t) => most(attention[t]!, Number)),
    plain: share(words, ({ identity }) => pairing.find(identity).length > 0),
  }
}

async function withGap(whole: Pairing, encode: Encode): Promise<Sample['gap']> {
  const { reader, article, tokens } = whole.story
  const hidden = shuffled(termsOf(whole), seeded(tokens.length)).find(
    ({ mentions }) => mentions.length > 0 && mentions.length <= MOST_MENTIONS,
  )
  if (!hidden) return undefined
  const kept = tokens.filter(
    (_, at) => !hidden.mentions.some(({ from, to }) => from <= at && at < to),
  )
  const had = hidden.mentions.map(({ from }) => tokens[from]!.sentence)
  const pairing = pairUp(readStory(reader, article, kept), whole.models)
  const terms = termsOf(pairing)
  const t = terms.findIndex(({ start }) => start === hidden.start)
  if (t < 0) return undefined
  const { support } = await gatherEvidence(pairing, terms)
  const { state, attention } = await encode(pairing, terms)
  return pairing.sentences.map(({ from }, s) => ({
    ...support(t, s),
    state: state[t]![s]!,
    attention: attention[t]![s]!,
    had: had.includes(kept[from]!.sentence),
  }))
}
