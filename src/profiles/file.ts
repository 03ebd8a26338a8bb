// A profile's file: MessagePack, as an envelope that every version can read around a checksummed
// body. A change to the body, or to what a weight means, takes a new version and a reader for the old.

import { decode, encode } from '@msgpack/msgpack'
import * as z from 'zod/mini'
import { COUNTS, type KnownTagTables } from '../sources/known-tags/known-tags.ts'
import { restoreTables } from '../sources/known-tags/stored.ts'
import { EMPTY_HASH, hashOf, mixIn } from '../sources/known-tags/terms.ts'
import { phraseIdentity } from '../text/phrases.ts'
import { KEYPHRASE_TYPES } from '../text/standard.ts'
import { FEATURE_COUNTS, type Profile } from './profile.ts'

const FORMAT = 'keylens-profile'
const VERSION = 1

const bytes = z.instanceof(Uint8Array)
const count = z.int().check(z.nonnegative())
const texts = z.array(z.string())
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
  // What makes two spellings one tag may have changed since the file was written.
  z.transform((stored) => ({
    ...restoreTables(stored),
    tagHashes: Int32Array.from(stored.spellings, (tag) => hashOf(phraseIdentity(tag))),
  })),
)

const profile = z.object({
  rules: z.object({
    vocabulary: z.array(z.object({ tag: z.string(), aliases: texts, id: z.optional(z.string()) })),
    blocklist: texts,
    listedOnly: z.boolean(),
    verdicts: z.array(z.object({ tag: z.string(), accepts: count, rejects: count })),
  }),
  learned: z.optional(
    z.object({
      language: z.string().check(z.regex(/^[a-z]{2,3}$/)),
      method: z.string(),
      pack: z.optional(z.string()),
      articles: count,
      tags: tables.check(z.refine(areConsistent)),
      weights: z.optional(
        z.object({
          present: weights(FEATURE_COUNTS.present),
          absent: weights(FEATURE_COUNTS.absent),
        }),
      ),
      trial: z.object({ articles: count, before: z.number(), after: z.number() }),
    }),
  ),
})

export function encodeProfile({ rules, learned }: Profile): Uint8Array<ArrayBuffer> {
  const body = encode({ rules, learned }, { ignoreUndefined: true })
  return encode({ format: FORMAT, version: VERSION, checksum: checksumOf(body), body }).slice()
}

export function decodeProfile(file: Uint8Array): Profile | 'damaged' | 'too-new' {
  try {
    const stored = decode(file)
    if (versioned.parse(stored).version > VERSION) return 'too-new'
    const { checksum, body } = envelope.parse(stored)
    return checksum === checksumOf(body) ? profile.parse(decode(body)) : 'damaged'
  } catch {
    return 'damaged'
  }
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
    firstLinks.at(-1) === linkTags.length &&
    tags.linkWeights.length === linkTags.length &&
    types.every((type) => type < KEYPHRASE_TYPES.length) &&
    firstLinks.every((first, term) => first >= (firstLinks[term - 1] ?? 0)) &&
    linkTags.every((tag) => tag < spellings.length)
  )
}
