// The summariser's file in a model pack, and its upload to the backend in use.

import { decode, encode } from '@msgpack/msgpack'
import { uploadWeights, type StoredArray } from '../nn/weights.ts'
import type { Model } from './encoder.ts'
import { toNetwork, type WeightName } from './parameters.ts'
import { openLexicon, type StoredLexicon } from './senses.ts'
import { openVocabulary, type StoredVocabulary } from './vocabulary.ts'

export interface SummarizerFile {
  lexicon: StoredLexicon
  vocabulary: StoredVocabulary
  /** The written words that name and count nothing, and so need not be in the text. */
  plainWords: string[]
  pointer: boolean
  weights: Record<WeightName, StoredArray>
}

/** The caller frees its `network`, with `tf.dispose`. */
export interface Summarizer extends Model {
  plainWords: ReadonlySet<string>
}

export function encodeSummarizer(file: SummarizerFile): Uint8Array {
  return encode(file)
}

export function decodeSummarizer(bytes: Uint8Array): SummarizerFile {
  return decode(bytes) as SummarizerFile
}

export function loadSummarizer(bytes: Uint8Array): Summarizer {
  const { lexicon, vocabulary, plainWords, pointer, weights } = decodeSummarizer(bytes)
  return {
    lexicon: openLexicon(lexicon),
    vocabulary: openVocabulary(vocabulary),
    plainWords: new Set(plainWords),
    network: toNetwork(uploadWeights(weights), pointer),
  }
}
