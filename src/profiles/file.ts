// A profile's file: MessagePack, as an envelope that every version can read around a checksummed
// body. A change to the body, or to what a weight means, takes a new version and a reader for the old.

import { decode, encode } from '@msgpack/msgpack'
import * as z from 'zod/mini'
import { tagIdentity } from '../languages/index.ts'
import { COUNTS, type KnownTagTables } from '../sources/known-tags/known-tags.ts'
import { restoreTables } from '../sources/known-tags/stored.ts'
import { EMPTY_HASH, hashOf, mixIn } from '../sources/known-tags/terms.ts'
import { KEYPHRASE_TYPES } from '../text/standard.ts'
import { learnedFrom } from './archives.ts'
import {
  CUE_BUCKETS,
  FEATURE_COUNTS,
  type LearnedArchive,
  type Lessons,
  type Profile,
} from './profile.ts'

const FORMAT = 'keylens-profile'
const VERSION = 2

const bytes = z.instanceof(Uint8Array)
const count = z.int().check(z.nonnegative())
const texts = z.array(z.string())
const chances = z.array(z.object({ score: z.number(), core: z.number() }))
const weights = (length: number): z.ZodMiniType<number[]> =>
  z.array(z.number()).check(z.length(length))

const versioned = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) })
const envelope = z.object({ checksum: z.int(), body: bytes })

const tables = z.pipe(
  z.object({
    spellings: texts,
    tagHashes: bytes,
    types: bytes,
    counts: bytes,
    termHashes: bytes,
    idf: bytes,
    firstLinks: bytes,
    linkTags: bytes,
    linkWeights: bytes,
  }),
  z.transform((stored) => restoreTables(stored)),
)

const int32s = z.pipe(
  bytes,
  z.transform((stored) => new Int32Array(new Uint8Array(stored).buffer)),
)
const uint16s = z.pipe(
  bytes,
  z.transform((stored) => new Uint16Array(new Uint8Array(stored).buffer)),
)

const rules = z.object({
  vocabulary: z.array(z.object({ tag: z.string(), aliases: texts, id: z.optional(z.string()) })),
  blocklist: texts,
  listedOnly: z.boolean(),
  verdicts: z.array(z.object({ tag: z.string(), accepts: count, rejects: count })),
})

const firstArchive = z.object({
  language: z.string().check(z.regex(/^[a-z]{2,3}$/)),
  method: z.string(),
  articles: count,
  tags: tables.check(z.refine(areConsistent)),
  trial: z.object({ articles: count, before: z.number(), after: z.number() }),
})

const archive = z
  .extend(firstArchive, {
    name: z.string(),
    pack: z.string(),
    fingerprints: int32s,
    precedents: z.optional(
      z.object({
        firstTerms: int32s,
        terms: uint16s,
        termWeights: bytes,
        firstTags: int32s,
        tags: uint16s,
      }),
    ),
    ranking: z.optional(
      z.object({
        weights: z.object({
          present: weights(FEATURE_COUNTS.present),
          absent: weights(FEATURE_COUNTS.absent),
          cues: z.pipe(
            bytes.check(z.refine(({ length }) => length === CUE_BUCKETS)),
            z.transform((stored) => new Int8Array(stored)),
          ),
        }),
        usual: chances,
        usualPooled: chances,
      }),
    ),
  })
  .check(z.refine(hasSoundPrecedents))

const READERS: Record<number, (body: unknown) => Profile> = {
  // Its weights are left behind: they fit the scores of packs that no longer load.
  1(body) {
    const stored = z.object({ rules, learned: z.optional(firstArchive) }).parse(body)
    const unrecorded = { name: '', pack: 'unrecorded', fingerprints: new Int32Array() }
    const archives = stored.learned ? [{ ...stored.learned, ...unrecorded }] : []
    return { rules: stored.rules, ...learnedFrom(archives.map(rehashed)) }
  },
  2(body) {
    const stored = z.object({ rules, archives: z.array(archive) }).parse(body)
    return { rules: stored.rules, ...learnedFrom(stored.archives.map(rehashed)) }
  },
}

export function encodeProfile(profile: Profile): Uint8Array<ArrayBuffer> {
  const archives = profile.learned?.archives ?? []
  const body = encode({ rules: profile.rules, archives }, { ignoreUndefined: true })
  return encode({ format: FORMAT, version: VERSION, checksum: checksumOf(body), body }).slice()
}

export function decodeProfile(file: Uint8Array): Profile | 'damaged' | 'too-new' {
  try {
    const stored = decode(file)
    const { version } = versioned.parse(stored)
    if (version > VERSION) return 'too-new'
    const { checksum, body } = envelope.parse(stored)
    return checksum === checksumOf(body) ? READERS[version]!(decode(body)) : 'damaged'
  } catch {
    return 'damaged'
  }
}

/** What makes two spellings one tag may have changed since the file was written. */
function rehashed(stored: LearnedArchive): LearnedArchive {
  const { tags, language } = stored
  const tagHashes = Int32Array.from(tags.spellings, (tag) => hashOf(tagIdentity(tag, language)))
  return { ...stored, tags: { ...tags, tagHashes } }
}

function checksumOf(body: Uint8Array): number {
  return body.reduce(mixIn, EMPTY_HASH)
}

/** Every number that is used as an index must point into its table. */
function areConsistent(tags: KnownTagTables): boolean {
  const { spellings, tagHashes, types, counts, termHashes, idf, firstLinks, linkTags } = tags
  return (
    tagHashes.length === spellings.length &&
    types.length === spellings.length &&
    counts.length === spellings.length * COUNTS.length &&
    idf.length === termHashes.length &&
    firstLinks.length === termHashes.length + 1 &&
    areStarts(firstLinks, linkTags) &&
    tags.linkWeights.length === linkTags.length &&
    types.every((type) => type < KEYPHRASE_TYPES.length) &&
    linkTags.every((tag) => tag < spellings.length)
  )
}

function hasSoundPrecedents({ precedents, tags: { termHashes, spellings } }: Lessons): boolean {
  if (!precedents) return true
  const { firstTerms, terms, termWeights, firstTags, tags } = precedents
  return (
    areStarts(firstTerms, terms) &&
    areStarts(firstTags, tags) &&
    firstTags.length === firstTerms.length &&
    termWeights.length === terms.length &&
    !termWeights.includes(0) &&
    terms.every((term) => term < termHashes.length) &&
    tags.every((tag) => tag < spellings.length)
  )
}

function areStarts(starts: Int32Array, cells: Uint16Array): boolean {
  return (
    starts.at(-1) === cells.length && starts.every((start, row) => start >= (starts[row - 1] ?? 0))
  )
}
