// Trains a language's extractors: IDF, LDA and the title head.

import { join } from 'node:path'
import { decodeExtractors, encodeExtractors, restoreVectors } from '../../extractors/file.ts'
import { toEmbedding } from '../../extractors/lexicon.ts'
import { UNKNOWN_IDF } from '../../extractors/tfidf.ts'
import { decodeGenerator, generatorVectors } from '../../generator/file.ts'
import type { Reader } from '../../languages/language.ts'
import { mapWeights, restoreArray, storeArray } from '../../nn/weights.ts'
import type { TaggedArticle } from '../../text/article.ts'
import { identityOfKeys } from '../../text/phrases.ts'
import { activateTrainingBackend } from '../backend.ts'
import { readCorpus } from '../corpus.ts'
import { baseRows, pickColumns } from '../generator/carry-over.ts'
import { seeded } from '../random.ts'
import { step, type Run, type TrainedPart } from '../run.ts'
import { WIDTH } from '../vectors/model.ts'
import { wordVectors } from '../vectors/steps.ts'
import { readBags } from './bags.ts'
import { chooseVectors } from './own-vectors.ts'
import { fitRelatedness } from './relatedness.ts'
import { fitStatistics } from './statistics.ts'

interface Sample {
  file: string
  /** One article in this many is read. */
  stride: number
}

export interface ExtractorsRecipe {
  /** For the title head. */
  tagged: Sample
  /** For IDF and LDA, which otherwise learn from `tagged`. */
  untagged?: Sample
  /** Skip-gram vectors, as in the papers, in place of the generator's embedding. */
  ownVectors?: boolean
}

const TOPICS = 3

export function extractorsPart(
  run: Run,
  data: string,
  recipe: ExtractorsRecipe,
  generator: Uint8Array,
  reader: Reader,
): Promise<TrainedPart> {
  return step(run, 'extractors', [data, recipe, generator], async () => {
    const tagged = await readBags(readSample(data, recipe.tagged), reader)
    const background = recipe.untagged
      ? await readBags(readSample(data, recipe.untagged), reader)
      : tagged
    const skipGram = recipe.ownVectors ? await wordVectors(run, data, 'skipgram') : undefined
    const vectors =
      skipGram &&
      chooseVectors({ words: skipGram.words, width: WIDTH, values: skipGram.senses }, background)
    const embedding = toEmbedding(
      vectors ? restoreVectors(vectors) : generatorVectors(generator),
      reader.language.stem,
    )
    await activateTrainingBackend(run.backend, run.threads)
    const statistics = fitStatistics(background, embedding, TOPICS, seeded(run.seed))
    const relatedness = await fitRelatedness(tagged, embedding, run.seed)
    return {
      bytes: encodeExtractors({ vectors, statistics, relatedness }),
      trainedOn: [recipe.tagged, recipe.untagged].flatMap((sample) => sample?.file ?? []),
      scores: {},
    }
  })
}

/** Trained extractors, with their statistics in the order of a later generator's vocabulary. */
export function carryExtractors(
  part: TrainedPart,
  generators: { before: Uint8Array; after: Uint8Array },
  reader: Reader,
): TrainedPart {
  const file = decodeExtractors(part.bytes)
  if (file.vectors) return { ...part, bytes: encodeExtractors(file) }
  const { before, after } = mapWeights(generators, (bytes) => decodeGenerator(bytes).keys)
  // Of a word's inflections, only the first in the vocabulary has its statistics.
  const identities = before.map((key) => identityOfKeys(reader.keysOf(key)))
  const firsts = new Map(identities.map((identity, row) => [identity, row] as const).reverse())
  const rows = baseRows(before, after, reader).map((row) => firsts.get(identities[row]!)!)
  const statistics = mapWeights(file.statistics, (stored, name) => {
    const values = pickColumns(restoreArray(stored), rows)
    if (name === 'idf') rows.forEach((row, i) => row || (values[i] = UNKNOWN_IDF))
    return storeArray({ shape: [stored.shape[0]!, rows.length], values }, 'int8')
  })
  return { ...part, bytes: encodeExtractors({ ...file, statistics }) }
}

async function* readSample(data: string, { file, stride }: Sample): AsyncGenerator<TaggedArticle> {
  let index = 0
  for await (const article of readCorpus(join(data, file)))
    if (index++ % stride === 0) yield article
}
