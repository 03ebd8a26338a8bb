// What an archive of tagged articles teaches: its tags, how readily each is given, and the words
// that each goes with. It holds counts and hashes, and no text but the tags themselves.

import type { Story } from '../../story/story.ts'
import type { TaggedToken } from '../../tagger/labels.ts'
import { indexOf, type HashIndex } from './hash-index.ts'
import { countTerms, EMPTY_HASH, hashOf, topicVector } from './terms.ts'

/** For each tag, the articles that have it in the title or lead, or in the body alone, and those tagged with it. */
export const COUNTS = ['opening', 'taggedOpening', 'body', 'taggedBody', 'taggedAbsent'] as const
export type Counts = Record<(typeof COUNTS)[number], number>

/** Inverse document frequencies are stored in bytes, as this many times their value. */
export const IDF_SCALE = 20
const LONGEST_TAG = 12

export interface KnownTagTables {
  spellings: string[]
  /** Of each tag's identity. */
  tagHashes: Int32Array
  /** Indices into KEYPHRASE_TYPES. */
  types: Uint8Array
  /** [tags, COUNTS] */
  counts: Uint16Array
  termHashes: Int32Array
  idf: Uint8Array
  /** Term t goes with the tags from `firstLinks[t]` up to `firstLinks[t + 1]`, by weight / 255. */
  firstLinks: Int32Array
  linkTags: Uint16Array
  linkWeights: Uint8Array
}

export interface KnownTags extends KnownTagTables {
  tagIndex: HashIndex
  termIndex: HashIndex
}

export type Rarities = Pick<KnownTags, 'termIndex' | 'idf'>

export function indexKnownTags(tables: KnownTagTables): KnownTags {
  return { ...tables, tagIndex: indexOf(tables.tagHashes), termIndex: indexOf(tables.termHashes) }
}

export function findTag(
  { tagIndex }: Pick<KnownTags, 'tagIndex'>,
  identity: string,
): number | undefined {
  return tagIndex.get(hashOf(identity))
}

/** The tags that seem to occur in the text, by hash, each with the place where it first does. */
export function spotTags(
  tagIndex: KnownTags['tagIndex'],
  { parts }: Pick<Story, 'parts'>,
): Map<number, number> {
  const spotted = new Map<number, number>()
  for (let from = 0; from < parts.length; from++) {
    if (parts[from] === '') continue
    const end = Math.min(from + LONGEST_TAG, parts.length)
    for (let i = from, hash = EMPTY_HASH; i < end; i++) {
      hash = hashOf(parts[i]!, hash)
      const tag = tagIndex.get(hash)
      if (tag !== undefined && !spotted.has(tag)) spotted.set(tag, from)
    }
  }
  return spotted
}

const NEVER_SEEN = Object.fromEntries(COUNTS.map((name) => [name, 0])) as Counts

/** All zero for a phrase that is no known tag. */
export function countsOf({ counts }: KnownTags, tag: number | undefined): Counts {
  if (tag === undefined) return NEVER_SEEN
  const at = tag * COUNTS.length
  return {
    opening: counts[at]!,
    taggedOpening: counts[at + 1]!,
    body: counts[at + 2]!,
    taggedBody: counts[at + 3]!,
    taggedAbsent: counts[at + 4]!,
  }
}

export function timesGiven({ taggedOpening, taggedBody, taggedAbsent }: Counts): number {
  return taggedOpening + taggedBody + taggedAbsent
}

/** Undefined for a word that was too rare to be counted. */
export function idfOf({ termIndex, idf }: Rarities, term: number): number | undefined {
  const index = termIndex.get(term)
  return index === undefined ? undefined : idf[index]! / IDF_SCALE
}

/** The article's weightiest words, by hash. */
export function topicOf(known: Rarities, terms: Iterable<[number, number]>): [number, number][] {
  return topicVector(terms, (term) => idfOf(known, term) ?? 0)
}

/** For each tag, how well the article's words go with it: from 0 to about 1. */
export function affinities(known: KnownTags, tokens: readonly TaggedToken[]): Float32Array {
  const { termIndex, firstLinks, linkTags, linkWeights } = known
  const sums = new Float32Array(known.spellings.length)
  for (const [hash, weight] of topicOf(known, countTerms(tokens))) {
    const term = termIndex.get(hash)!
    for (let link = firstLinks[term]!; link < firstLinks[term + 1]!; link++) {
      sums[linkTags[link]!]! += (weight * linkWeights[link]!) / 255
    }
  }
  return sums
}
