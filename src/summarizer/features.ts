// What the encoder is told about a word besides its vector. Most names have no vector, so they are
// known by these alone. Each feature picks one row of a shared embedding table.

import { tally } from '../text/tally.ts'
import type { StoredVocabulary, Vocabulary } from './vocabulary.ts'

/** A text as the network reads it, one entry a word. */
export interface Passage {
  keys: string[]
  pos: string[]
}

export const FEATURES = 8

/** The counted features have this many rows each; larger counts share the last. */
const LEVELS = 16
const COUNTED = 4
const SENTENCE_END = /^[。!?]$/

export function featureRows({ written, characters, posTags }: StoredVocabulary): number {
  return written.length + characters.length + posTags.length + COUNTED * LEVELS
}

/** Fills `FEATURES` entries of `out` for each word. */
export function writeFeatures(
  vocabulary: Vocabulary,
  { keys, pos }: Passage,
  out: Int32Array,
): void {
  const { ids } = vocabulary
  const characters = vocabulary.written.length
  const posTags = characters + vocabulary.characters.length
  const counted = posTags + vocabulary.posTags.length
  const level = (feature: number, count: number): number =>
    counted + feature * LEVELS + Math.min(Math.floor(count), LEVELS - 1)

  const totals = tally(keys)
  const seen = new Set<string>()
  let sentence = 0
  keys.forEach((key, place) => {
    const rows = [
      ids.written.get(key) ?? 0,
      characters + (ids.characters.get(key[0]!) ?? 0),
      characters + (ids.characters.get(key.at(-1)!) ?? 0),
      posTags + (ids.posTags.get(pos[place]!) ?? 0),
      level(0, key.length),
      level(1, 2 * Math.min(totals.get(key)!, LEVELS / 2 - 1) + Number(seen.has(key))),
      level(2, sentence),
      level(3, Math.sqrt(2 * place)),
    ]
    out.set(rows, place * FEATURES)
    seen.add(key)
    if (SENTENCE_END.test(key)) sentence++
  })
}
