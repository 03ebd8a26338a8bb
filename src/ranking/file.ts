// The ranker's file in a model pack.

import { decode, encode } from '@msgpack/msgpack'
import type { Arena } from '../nn/kernels/wasm/arena.ts'
import { restoreArray, type StoredArray } from '../nn/weights.ts'
import { indexOf } from '../sources/known-tags/hash-index.ts'
import { indexKnownTags } from '../sources/known-tags/known-tags.ts'
import { restoreTables, type StoredKnownTags } from '../sources/known-tags/stored.ts'
import type { Lore, LoreTables } from '../sources/lore.ts'
import type { Classifier } from './classifier.ts'
import { openScorer, type Scorer, type ScoreTable } from './network.ts'
import type { SectionModel } from './sections.ts'

export interface RankerFile {
  lore: LoreTables
  types: StoredArray
  sections: { classifier: StoredArray; terms: number[]; idf: Uint8Array }
  alone: Scorer<StoredArray>
  inList: Scorer<StoredArray>
}

export interface Ranker {
  lore: Lore
  types: Classifier
  sections: SectionModel
  /** Scores a phrase by itself. */
  alone: ScoreTable
  /** Scores it again, given the others. */
  inList: ScoreTable
}

export function encodeRanker(file: RankerFile): Uint8Array {
  return encode(file)
}

export function decodeRanker(bytes: Uint8Array): RankerFile {
  const file = decode(bytes) as RankerFile
  const known = restoreTables(file.lore.known as unknown as StoredKnownTags)
  return { ...file, lore: { ...file.lore, known } }
}

export function loadRanker(bytes: Uint8Array, arena: Arena): Ranker {
  const { lore, types, sections, alone, inList } = decodeRanker(bytes)
  return {
    lore: openLore(lore),
    types: restoreArray(types),
    sections: {
      classifier: restoreArray(sections.classifier),
      termIndex: indexOf(sections.terms),
      idf: sections.idf,
    },
    alone: openScorer(alone, arena),
    inList: openScorer(inList, arena),
  }
}

export function openLore(lore: LoreTables): Lore {
  return { ...lore, known: indexKnownTags(lore.known), aliases: new Set(lore.aliases) }
}
