// What an archive of tagged articles teaches: its tags, how readily each is given, and the words
// that each goes with. It holds counts and hashes, and no text but the tags themselves.

import type { TaggedToken } from '../../tagger/labels.ts'
import { identityPart, phraseIdentity } from '../../text/phrases.ts'
import { countTerms, EMPTY_HASH, hashOf, topicVector } from './terms.ts'

/** For each tag and style, the articles that have it in the title or lead, or in the body alone, and those tagged with it. */
export const COUNTS = ['opening', 'taggedOpening', 'body', 'taggedBody', 'taggedAbsent'] as const
export type Counts = Record<(typeof COUNTS)[number], number>

/** Inverse document frequencies are stored in bytes, as this many times their value. */
export const IDF_SCALE = 20
const LONGEST_TAG = 10

export interface KnownTagTables {
  styles: number
  spellings: string[]
  /** Of each tag's identity. */
  tagHashes: Int32Array
  /** Indices into KEYPHRASE_TYPES. */
  types: Uint8Array
  /** [tags, styles, COUNTS] */
  counts: Uint16Array
  termHashes: Int32Array
  idf: Uint8Array
  /** Term t goes with the tags from `firstLinks[t]` up to `firstLinks[t + 1]`, by weight / 255. */
  firstLinks: Int32Array
  linkTags: Uint16Array
  linkWeights: Uint8Array
}

export interface KnownTags extends KnownTagTables {
  tagIndex: ReadonlyMap<number, number>
  termIndex: ReadonlyMap<number, number>
}

export function indexOf(hashes: ArrayLike<number>): Map<number, number> {
  const index = new Map<number, number>()
  for (let i = 0; i < hashes.length; i++) index.set(hashes[i]!, i)
  return index
}

export function indexKnownTags(tables: KnownTagTables): KnownTags {
  return { ...tables, tagIndex: indexOf(tables.tagHashes), termIndex: indexOf(tables.termHashes) }
}

export function findTag(
  { tagIndex, spellings }: Pick<KnownTags, 'tagIndex' | 'spellings'>,
  identity: string,
): number | undefined {
  const tag = tagIndex.get(hashOf(identity))
  return tag !== undefined && phraseIdentity(spellings[tag]!) === identity ? tag : undefined
}

/** The tags that seem to occur in the text, by hash, each with the place where it first does. */
export function spotTags(
  tagIndex: KnownTags['tagIndex'],
  tokens: readonly TaggedToken[],
): Map<number, number> {
  const parts = tokens.map(({ key }) => identityPart(key))
  const spotted = new Map<number, number>()
  for (let from = 0; from < parts.length; from++) {
    const end = Math.min(from + LONGEST_TAG, parts.length)
    for (let i = from, hash = EMPTY_HASH; i < end; i++) {
      hash = hashOf(parts[i]!, hash)
      const tag = tagIndex.get(hash)
      if (tag !== undefined && !spotted.has(tag)) spotted.set(tag, from)
    }
  }
  return spotted
}

/** A tag's counts, with each style weighted by its share if that is given. */
export function countsOf(
  { counts, styles }: KnownTags,
  tag: number,
  shares?: ArrayLike<number>,
): Counts {
  const mixed = { opening: 0, taggedOpening: 0, body: 0, taggedBody: 0, taggedAbsent: 0 }
  for (let style = 0; style < styles; style++) {
    const row = (tag * styles + style) * COUNTS.length
    COUNTS.forEach((name, i) => (mixed[name] += (shares?.[style] ?? 1) * counts[row + i]!))
  }
  return mixed
}

/** Undefined for a word that was too rare to be counted. */
export function idfOf({ termIndex, idf }: KnownTags, term: number): number | undefined {
  const index = termIndex.get(term)
  return index === undefined ? undefined : idf[index]! / IDF_SCALE
}

/** For each tag, how well the article's words go with it: from 0 to about 1. */
export function affinities(known: KnownTags, tokens: readonly TaggedToken[]): Float32Array {
  const { termIndex, firstLinks, linkTags, linkWeights } = known
  const sums = new Float32Array(known.spellings.length)
  for (const [hash, weight] of topicVector(countTerms(tokens), (term) => idfOf(known, term) ?? 0)) {
    const term = termIndex.get(hash)!
    for (let link = firstLinks[term]!; link < firstLinks[term + 1]!; link++) {
      sums[linkTags[link]!]! += (weight * linkWeights[link]!) / 255
    }
  }
  return sums
}
