// Reads the generator's inner numbers back, for the page to show.

import * as tf from '@tensorflow/tfjs-core'
import type { Hypothesis } from '../nn/beam-search.ts'
import { bucket, keepAll } from '../nn/layers.ts'
import { force } from './forcing.ts'
import type { Generation } from './generate.ts'
import type { BeamNode, DecoderStep, PhraseTrace, TitleAttention } from './insight.ts'
import type { Reading } from './reading.ts'

/** Spells the token that a hypothesis ends on. */
export type SpellLast = (keys: string[]) => string

export async function titleAttention(
  { context, tensors }: Reading,
  { titleToContext }: Generation,
): Promise<Omit<TitleAttention, 'standIn'>> {
  const { titleLength, tokenIds } = context
  const unpadded = tf.slice(tensors.contextToTitle, [0, 0, 0], [1, tokenIds.length, titleLength])
  const contextToTitle = await unpadded.data<'float32'>().finally(() => unpadded.dispose())
  return { titleLength, contextToTitle, titleToContext }
}

export function beamTree(
  { keyOf }: Reading,
  { hypotheses, styles }: Generation,
  spell: SpellLast,
): BeamNode[] {
  const indices = new Map(hypotheses.map((hypothesis, i) => [hypothesis, i]))
  return hypotheses.map(({ root, parent, ids, probability, endProbability }) => ({
    parent: indices.get(parent!) ?? -1,
    token: spell(ids.map(keyOf)),
    probability: styles[root]! * probability,
    endProbability: styles[root]! * endProbability,
  }))
}

/** Writes the phrases again, step by step. The search itself keeps no attention: it would be huge. */
export async function tracePhrases(
  { generator, context, tensors, keyOf }: Reading,
  { hypotheses }: Generation,
  phrases: Hypothesis[],
  spell: SpellLast,
): Promise<PhraseTrace[]> {
  if (phrases.length === 0) return []
  const slots = Array.from(
    { length: bucket(phrases.length, 8) },
    (_, i) => phrases[i] && { ids: phrases[i].ids, style: phrases[i].root },
  )
  const forced = tf.tidy(() => {
    const { generated, copied, copyGate, attention } = force(
      generator.network,
      tensors.source,
      slots,
      keepAll,
    )
    return [generated, copied, copyGate, tf.concat(attention)] as tf.Tensor[]
  })
  const [generated, copied, copyGate, attention] = await Promise.all(
    forced.map((tensor) => tensor.data<'float32'>()),
  ).finally(() => tf.dispose(forced))

  const time = tensors.source.memory.shape[1]
  let at = -1
  return phrases.map((phrase, slot) => {
    const keys = phrase.ids.map(keyOf)
    const steps = Array.from({ length: keys.length + 1 }, (_, t): DecoderStep => {
      const probability = generated![++at]! + copied![at]!
      const row = (t * slots.length + slot) * time
      return {
        token: t < keys.length ? spell(keys.slice(0, t + 1)) : '',
        probability,
        copyGate: copyGate![at]!,
        copiedShare: probability > 0 ? copied![at]! / probability : 0,
        attention: attention!.slice(row, row + context.tokenIds.length),
      }
    })
    return { steps, node: hypotheses.indexOf(phrase) }
  })
}
