// What the generator's encoder sees between a headline's terms and the story. The check does without
// it, and the bench measures what that costs.

import * as tf from '@tensorflow/tfjs-core'
import type { Pairing } from '../../src/check/pairing.ts'
import { addScaled, dot } from '../../src/extractors/lexicon.ts'
import { readArticle } from '../../src/generator/reading.ts'
import { most } from '../../src/sources/scale.ts'
import type { Range } from '../../src/text/phrases.ts'

/** Each is the most that any word of a sentence has. */
export interface EncoderEvidence<Value = number> {
  /** The cosine of the word's and the term's encoder states. */
  state: Value
  /** The share of the word's attention that goes to the term. */
  attention: Value
}

/** Gives [terms, sentences] of each. */
export async function encoderEvidence(
  { story, models, sentences, contentWords }: Pairing,
  terms: readonly Range[],
): Promise<EncoderEvidence<number[][]>> {
  const { tensors } = readArticle(models!.generator, story.tokens)
  const [wide, columns] = [tensors.source.memory.shape[2], tensors.contextToTitle.shape[2]]
  const [memory, attention] = await Promise.all([
    tensors.source.memory.data<'float32'>(),
    tensors.contextToTitle.data<'float32'>(),
  ]).finally(() => tf.dispose(tensors))

  function stateOf({ from, to }: Range): Float32Array {
    const sum = new Float32Array(wide)
    for (let at = from; at < to; at++) addScaled(sum, memory.subarray(at * wide), 1)
    const length = Math.sqrt(dot(sum, sum))
    return sum.map((value) => value / length)
  }
  function attentionOf({ from: at }: Range, { from, to }: Range): number {
    const row = attention.subarray(at * columns, (at + 1) * columns)
    return row.subarray(from, to).reduce((sum, share) => sum + share, 0)
  }

  const words = sentences.map(contentWords)
  const states = words.map((some) => some.map(stateOf))
  return {
    state: terms
      .map(stateOf)
      .map((term) => states.map((some) => most(some, (word) => dot(word, term)))),
    attention: terms.map((term) =>
      words.map((some) => most(some, (word) => attentionOf(word, term))),
    ),
  }
}
