// The ranker's examples: the candidates of articles that the generator never trained on, labelled
// by whether the editors chose them.

import * as tf from '@tensorflow/tfjs-core'
import type { Generator } from '../../generator/file.ts'
import { generate, type Generation } from '../../generator/generate.ts'
import { readArticle } from '../../generator/reading.ts'
import { AUTO_BEAM } from '../../generator/search.ts'
import { toStory } from '../../ranking/candidate.ts'
import { describeCandidates } from '../../ranking/features/features.ts'
import { poolCandidates } from '../../ranking/pool.ts'
import { gatherEvidence, type Ranker } from '../../ranking/ranker.ts'
import { tagArticle, type Tagger } from '../../tagger/tagger.ts'
import { phraseIdentity } from '../../text/phrases.ts'
import type { Entry } from './archive.ts'
import type { LabelledRow } from './fit.ts'

export async function generateAll(
  entries: Entry[],
  tagger: Tagger,
  generator: Generator,
): Promise<Generation[]> {
  const generations: Generation[] = []
  for (const { article } of entries) {
    const reading = readArticle(generator, tagArticle(tagger, article))
    generations.push(await generate(reading, AUTO_BEAM))
    tf.dispose(reading.tensors)
    if (generations.length % 500 === 0)
      console.log(`Generated for ${generations.length} of ${entries.length} articles`)
  }
  return generations
}

export function labelCandidates(
  { article }: Entry,
  generation: Generation,
  tagger: Tagger,
  ranker: Omit<Ranker, 'scorers'>,
): LabelledRow[] {
  const evidence = gatherEvidence(ranker, toStory(article, tagArticle(tagger, article)), generation)
  const pool = poolCandidates(evidence)
  const tags = new Set(article.keyphrases.map(phraseIdentity))
  return describeCandidates(evidence, pool).map((features, i) => ({
    features,
    isTag: tags.has(pool[i]!.identity),
    weight: 1,
  }))
}
