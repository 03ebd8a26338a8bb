// Reads the generator's inner numbers back, for the page to show.

import * as tf from '@tensorflow/tfjs-core'
import type { Hypothesis } from '../nn/beam-search.ts'
import type { Generation } from './generate.ts'
import type { BeamNode, DecoderStep, PhraseTrace, TitleAttention } from './insight.ts'
import type { Reading } from './reading.ts'
import { END } from './vocabulary.ts'
import type { Glance } from './writer.ts'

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

/** How the search wrote these phrases, from the trail that it left. */
export async function tracePhrases(
  { context: { tokenIds }, keyOf }: Reading,
  { hypotheses }: Generation,
  trail: Glance[],
  phrases: Hypothesis[],
  spell: SpellLast,
): Promise<PhraseTrace[]> {
  if (phrases.length === 0) return []
  const paths = phrases.map((phrase) => pathOf(phrase, hypotheses))
  const glances = trail.slice(0, Math.max(...paths.map(({ length }) => length)))
  const picked = tf.tidy(() => {
    const rows = glances.map((_, t) =>
      tf.tensor1d(
        paths.map((path) => path[t]?.row ?? 0),
        'int32',
      ),
    )
    const pick = (name: keyof Glance): tf.Tensor =>
      tf.concat(glances.map((glance, t) => tf.gather<tf.Tensor>(glance[name], rows[t]!)))
    return [pick('attention'), pick('copyGate')]
  })
  const [attentions, copyGates] = await Promise.all(
    picked.map((tensor) => tensor.data<'float32'>()),
  ).finally(() => tf.dispose(picked))

  const time = trail[0]!.attention.shape[1]
  return phrases.map((phrase, slot) => {
    const keys = phrase.ids.map(keyOf)
    const steps = paths[slot]!.map(({ id, probability }, t): DecoderStep => {
      const at = t * phrases.length + slot
      const attention = attentions!.slice(at * time, at * time + tokenIds.length)
      const copyGate = copyGates![at]!
      const copied = copyGate * attentionOn(id, tokenIds, attention)
      return {
        token: t < keys.length ? spell(keys.slice(0, t + 1)) : '',
        probability,
        copyGate,
        copiedShare: probability > 0 ? Math.min(copied / probability, 1) : 0,
        attention,
      }
    })
    return { steps, node: hypotheses.indexOf(phrase) }
  })
}

/** For each step of a phrase, END included: its row in the beam, and what it wrote there. */
function pathOf(
  phrase: Hypothesis,
  hypotheses: Hypothesis[],
): { row: number; id: number; probability: number }[] {
  const lastBeam = hypotheses.filter(({ ids }) => ids.length === phrase.ids.length)
  const ending = phrase.endProbability / phrase.probability
  const path = [{ row: lastBeam.indexOf(phrase), id: END, probability: ending }]
  for (let node = phrase; node.parent; node = node.parent) {
    const probability = node.probability / node.parent.probability
    path.unshift({ row: node.row, id: node.ids.at(-1)!, probability })
  }
  return path
}

function attentionOn(id: number, tokenIds: Int32Array, attention: Float32Array): number {
  let sum = 0
  for (let at = tokenIds.indexOf(id); at >= 0; at = tokenIds.indexOf(id, at + 1))
    sum += attention[at]!
  return sum
}
