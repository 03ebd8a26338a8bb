// The model's own account of a headline: what it copied from where, and the senses that it read.

import * as tf from '@tensorflow/tfjs-core'
import { keepAll } from '../nn/layers.ts'
import type { Source } from './encoder.ts'
import { force } from './forcing.ts'
import type { AmbiguousWord, HeadlineWord } from './insight.ts'
import type { Network } from './parameters.ts'
import type { Draft } from './prompt.ts'
import { chooseSenses, type Lexicon } from './senses.ts'
import type { Word } from './words.ts'

const CONTENT_WORD = /^[nva]/

/** One for each word of `headline`. `words` are the text's. */
export async function traceWords(
  network: Network,
  source: Source,
  headline: Draft,
  words: readonly Word[],
): Promise<Omit<HeadlineWord, 'text'>[]> {
  const forced = tf.tidy(() => force(network, source, [headline], keepAll))
  const [generated, copied, attention] = await Promise.all([
    forced.generated.array(),
    forced.copied.array(),
    forced.attention.array(),
  ]).finally(() => tf.dispose(forced))

  return headline.ids.map((id, t) => {
    const probability = generated[t]! + copied[t]!
    const copiedShare = copied[t]! / probability
    if (!(copiedShare > 0.5)) return { probability, copiedShare }
    const shares = words.map((_, place) =>
      headline.places[place] === id ? attention[t]![place]! : 0,
    )
    const { start, end } = words[shares.indexOf(Math.max(...shares))]!
    return { probability, copiedShare, source: { start, end } }
  })
}

export function ambiguousWords(
  lexicon: Lexicon,
  text: string,
  words: readonly Word[],
): AmbiguousWord[] {
  const usages = chooseSenses(
    lexicon,
    words.map(({ key }) => key),
  )
  return words.flatMap(({ key, pos, start, end }, place) => {
    const usage = usages[place]
    // A lone character is as often a piece of a longer word, which none of its senses describes.
    if (!usage || usage.senses.length < 2 || key.length < 2 || !CONTENT_WORD.test(pos)) return []
    const senses = usage.senses
      .map(({ sememes }, j) => ({ sememes, share: usage.attention[j]! }))
      .sort((a, b) => b.share - a.share)
    return [{ text: text.slice(start, end), start, end, senses }]
  })
}
