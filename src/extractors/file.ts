// The extractors' file in a model pack.

import { decode, encode } from '@msgpack/msgpack'
import { mapWeights, restoreArray, type FloatArray, type StoredArray } from '../nn/weights.ts'
import type { Stem } from '../text/phrases.ts'
import { toEmbedding, type Lexicon, type WordVectors } from './lexicon.ts'
import type { RelatednessWeight } from './relatedness.ts'

export interface ExtractorsFile {
  /** Left out where the generator's embedding serves. */
  vectors?: { words: readonly string[]; table: StoredArray }
  /** Each has a column for each word. */
  statistics: Record<'idf' | 'burstiness' | 'titleShare' | 'topics', StoredArray>
  relatedness: Record<RelatednessWeight, StoredArray>
}

/** Plain arrays, on no backend: there is nothing to free. */
export interface Extractors {
  lexicon: Lexicon
  relatedness: Record<RelatednessWeight, FloatArray>
}

export function encodeExtractors(file: ExtractorsFile): Uint8Array {
  return encode(file, { ignoreUndefined: true })
}

export function decodeExtractors(bytes: Uint8Array): ExtractorsFile {
  const { vectors, statistics, relatedness } = decode(bytes) as ExtractorsFile
  return { vectors, statistics, relatedness }
}

/** `given` must be the vectors that the file was trained on, unless it holds its own. */
export function loadExtractors(
  bytes: Uint8Array,
  stem: Stem,
  given: () => WordVectors,
): Extractors {
  const file = decodeExtractors(bytes)
  const vectors = file.vectors ? restoreVectors(file.vectors) : given()
  const { idf, burstiness, titleShare, topics } = mapWeights(file.statistics, restoreArray)
  if (vectors.words.length !== idf.values.length) {
    throw new Error('The extractors were trained on other word vectors. Train them again.')
  }
  return {
    lexicon: {
      ...toEmbedding(vectors, stem),
      idf: idf.values,
      burstiness: burstiness.values,
      titleShare: titleShare.values,
      topics,
    },
    relatedness: mapWeights(file.relatedness, restoreArray),
  }
}

export function restoreVectors({
  words,
  table,
}: NonNullable<ExtractorsFile['vectors']>): WordVectors {
  return { words, width: table.shape[1]!, values: restoreArray(table).values }
}
