// The known tags as they are kept in a file. MessagePack has bytes but no typed arrays.

import type { KnownTagTables } from './known-tags.ts'

const ARRAY_TYPES = {
  tagHashes: Int32Array,
  types: Uint8Array,
  counts: Uint16Array,
  termHashes: Int32Array,
  idf: Uint8Array,
  firstLinks: Int32Array,
  linkTags: Uint16Array,
  linkWeights: Uint8Array,
}

type ArrayName = keyof typeof ARRAY_TYPES

/** MessagePack writes any typed array as its bytes, so `KnownTagTables` is stored as it is. */
export type StoredKnownTags = Omit<KnownTagTables, ArrayName> & Record<ArrayName, Uint8Array>

export function restoreTables(stored: StoredKnownTags): KnownTagTables {
  const arrays = Object.entries(ARRAY_TYPES).map(([name, Type]) => [
    name,
    new Type(new Uint8Array(stored[name as ArrayName]).buffer),
  ])
  return { ...stored, ...Object.fromEntries(arrays) } as KnownTagTables
}
