// The share of the word vectors that ships with the summariser.

import { storeArray, type StoredArray } from '../../nn/weights.ts'
import type { StoredLexicon } from '../../summarizer/senses.ts'
import { WIDTH, type NamedVectors } from '../vectors/model.ts'

export function storeLexicon(vectors: NamedVectors, wordCount: number): StoredLexicon {
  const firstRows = (table: Float32Array, rows: number): StoredArray =>
    storeArray({ shape: [rows, WIDTH], values: table.slice(0, rows * WIDTH) }, 'int8')
  const words = vectors.words.slice(0, wordCount)
  const { sememeNames } = vectors
  return {
    words,
    inventory: vectors.inventory
      .slice(0, wordCount)
      .map((senses) => (senses.length > 1 ? senses : [])),
    sememeNames,
    senses: firstRows(vectors.senses, vectors.firstSense[words.length]!),
    // Context vectors serve only to choose between senses.
    contexts: firstRows(vectors.contexts, sememeNames.length > 0 ? words.length : 0),
    sememes: firstRows(vectors.sememes, sememeNames.length),
  }
}
