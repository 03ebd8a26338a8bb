// `auto` for Chinese: a learned score for each candidate, which is the chance that it gets tagged.

import * as tf from '@tensorflow/tfjs-core'
import type { Lexicon } from '../../extractors/lexicon.ts'
import type { Passage } from '../../extractors/passage.ts'
import { withoutVariants, type RankedPhrase } from '../../extractors/phrases.ts'
import { mapWeights, type FloatArray } from '../../nn/weights.ts'
import type { Story } from '../candidate.ts'
import { scoreRows, type Scorer } from '../network.ts'
import { chineseCandidates } from './candidates.ts'
import { chineseFeatures } from './features.ts'

/** Editors often tag both a name and a longer one that holds it, where each is used by itself. */
const ENOUGH_ALONE = 3

/** Best first. */
export async function rankChinese(
  { find }: Story,
  passage: Passage,
  lexicon: Lexicon,
  weights: Record<string, FloatArray>,
  count?: number,
): Promise<RankedPhrase[]> {
  const candidates = chineseCandidates(passage, lexicon)
  const rows = chineseFeatures(passage, candidates, lexicon)
  const scorer = mapWeights(weights, ({ values, shape }) => tf.tensor(values, shape)) as Scorer
  const chances = await scoreRows(scorer, rows).finally(() => tf.dispose(scorer))
  const most = Math.max(...candidates.map(({ places }) => places.length))
  const isTranscript = passage.speakerNames.size > 0
  // Variants are told by characters, because the segmenter may split one name in several ways.
  const scored = candidates.map((phrase, i) => ({
    phrase,
    places: find(phrase.identity),
    score: isTranscript ? favourRepeated(chances[i]!, phrase.places.length / most) : chances[i]!,
  }))
  return withoutVariants(scored, count, ENOUGH_ALONE).map(({ phrase, score }) => ({
    ...phrase,
    score,
  }))
}

/** The ranker learned from news, which opens on its subject. Talk shows its subject by repeating it. */
function favourRepeated(chance: number, relativeCount: number): number {
  const favoured = chance * Math.sqrt(relativeCount)
  return favoured / (favoured + 1 - chance)
}
