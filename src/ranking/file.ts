// The ranker's file in a model pack, and its upload to the backend in use.

import { decode, encode } from '@msgpack/msgpack'
import { uploadWeights, type StoredArray } from '../nn/weights.ts'
import type { MarkRates } from './house-style.ts'
import type { KnownTagTables } from './known-tags/known-tags.ts'
import { restoreKnownTags, type StoredKnownTags } from './known-tags/stored.ts'
import type { ScorerWeight } from './network.ts'
import type { Ranker } from './ranker.ts'

interface RankerFile<Known> {
  known: Known
  posTags: string[]
  markRates: MarkRates
  scorers: Record<ScorerWeight, StoredArray>[]
}

export function encodeRanker(file: RankerFile<KnownTagTables>): Uint8Array {
  return encode(file)
}

export function loadRanker(bytes: Uint8Array): Ranker {
  const { known, scorers, ...rest } = decode(bytes) as RankerFile<StoredKnownTags>
  return { ...rest, known: restoreKnownTags(known), scorers: scorers.map(uploadWeights) }
}
