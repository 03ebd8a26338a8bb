// The generator's inner numbers, for the page to show. They need a pass that kept its workings.

import type { Hypothesis } from '../nn/beam-search.ts'
import type { BeamNode, DecoderStep, PhraseTrace, TitleAttention } from './insight.ts'
import type { Pass } from './pass.ts'
import { END } from './vocabulary.ts'

/** Spells the token that a hypothesis ends on. */
export type SpellLast = (keys: string[]) => string

export function titleAttention({
  context: { titleLength },
  titleToContext,
  workings,
}: Pass): Omit<TitleAttention, 'standIn'> {
  return { titleLength, contextToTitle: workings!.contextToTitle, titleToContext }
}

export function beamTree({ keyOf, hypotheses, styles }: Pass, spell: SpellLast): BeamNode[] {
  const indices = new Map(hypotheses.map((hypothesis, i) => [hypothesis, i]))
  return hypotheses.map(({ root, parent, ids, probability, endProbability }) => ({
    parent: indices.get(parent!) ?? -1,
    token: spell(ids.map(keyOf)),
    probability: styles[root]! * probability,
    endProbability: styles[root]! * endProbability,
  }))
}

/** How the search wrote this phrase. */
export function tracePhrase(
  { context: { tokenIds }, keyOf, hypotheses, workings }: Pass,
  phrase: Hypothesis,
  spell: SpellLast,
): PhraseTrace {
  const keys = phrase.ids.map(keyOf)
  const steps = pathOf(phrase, hypotheses).map(({ row, id, probability }, t): DecoderStep => {
    const { attention, copyGate } = workings!.glance(t, row)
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
