// The tagger as a MessagePack file.

import { decode, encode } from '@msgpack/msgpack'
import type { Chain } from './chain.ts'
import { indexRows, type Rows, type Table } from './table.ts'
import type { Tagger } from './tagger.ts'

/** Weights mean nothing under other features or hashes, so any change to those raises this. */
const FORMAT = 2

type StoredRows = Record<keyof Rows, Uint8Array>

interface StoredChain {
  labelCount: number
  weights: StoredRows
  transitions: Uint8Array
}

interface StoredTagger {
  format: number
  posTags: readonly string[]
  lexicon: StoredRows
  boundaries?: StoredChain
  pos: StoredChain
  entities: StoredChain
}

export function encodeTagger({ posTags, lexicon, boundaries, pos, entities }: Tagger): Uint8Array {
  const stored: StoredTagger = {
    format: FORMAT,
    posTags,
    lexicon: storeRows(lexicon),
    boundaries: boundaries && storeChain(boundaries),
    pos: storeChain(pos),
    entities: storeChain(entities),
  }
  return encode(stored, { ignoreUndefined: true })
}

export function decodeTagger(bytes: Uint8Array): Tagger {
  const { format, posTags, lexicon, boundaries, pos, entities } = decode(bytes) as StoredTagger
  if (format !== FORMAT) {
    throw new Error(`This is not a tagger file of format ${FORMAT}. Train the tagger again.`)
  }
  return {
    posTags,
    lexicon: loadRows(lexicon),
    boundaries: boundaries && loadChain(boundaries),
    pos: loadChain(pos),
    entities: loadChain(entities),
  }
}

function storeChain({ labelCount, weights, transitions }: Chain): StoredChain {
  return { labelCount, weights: storeRows(weights), transitions: new Uint8Array(transitions) }
}

function loadChain({ labelCount, weights, transitions }: StoredChain): Chain {
  return { labelCount, weights: loadRows(weights), transitions: new Int8Array(transitions) }
}

function storeRows({ keys, sizes, cells }: Rows): StoredRows {
  return { keys: new Uint8Array(keys.buffer), sizes, cells: new Uint8Array(cells) }
}

function loadRows({ keys, sizes, cells }: StoredRows): Table {
  return indexRows({
    keys: new Int32Array(new Uint8Array(keys).buffer),
    sizes: new Uint8Array(sizes),
    cells: new Int8Array(cells),
  })
}
