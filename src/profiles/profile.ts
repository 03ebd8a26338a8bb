// A newsroom's profile, as plain data: what its archives taught, and what its editors have ruled.

import type { Chances } from '../story/candidate.ts'
import type { KnownTagTables } from '../sources/known-tags/known-tags.ts'

/** A tag of the controlled vocabulary, and the other names that stand for it. */
export interface ListedTag {
  tag: string
  aliases: readonly string[]
  /** The tag's id in the newsroom's CMS, which comes back with it. */
  id?: string
}

/** How many times editors have accepted and rejected a tag. */
export interface Verdicts {
  tag: string
  accepts: number
  rejects: number
}

export interface Rules {
  vocabulary: readonly ListedTag[]
  blocklist: readonly string[]
  /** Offers nothing but the vocabulary's tags. */
  listedOnly: boolean
  verdicts: readonly Verdicts[]
}

/** F1@5 from 0 to 100, on articles that were held out from learning. */
export interface Trial {
  articles: number
  before: number
  after: number
}

export const FEATURE_COUNTS = { present: 82, absent: 44 }
export type Kind = keyof typeof FEATURE_COUNTS
export const CUE_BUCKETS = 2 ** 15
/** One for each feature of each kind of phrase, and one for each bucket of cues. */
export type Weights = Record<Kind, number[]> & { cues: Int8Array }

/** What gave a list its scores. */
export interface Scorer {
  method: string
  /** The checksums of the pack's files, or nothing where no pack read the text. */
  pack: string
}

export interface Ranking {
  weights: Weights
  /** For each place in the method's list, the mean of the scores that the weights were fitted to. */
  usual: Chances[]
  /** The same for the pool that the method chose from. */
  usualPooled: Chances[]
}

/** Each article as its tags and its most telling words, in no order. Row i runs from `first…[i]`. */
export interface Precedents {
  firstTerms: Int32Array
  /** Indices into the archive's `termHashes`. */
  terms: Uint16Array
  /** How much of the article each is, by its mentions and their places. Never 0. */
  termWeights: Uint8Array
  firstTags: Int32Array
  tags: Uint16Array
}

/** What articles teach by being read, whatever the pack. Format 1 had no precedents. */
export interface Lessons {
  articles: number
  tags: KnownTagTables
  precedents?: Precedents
}

/** What one archive taught, in one language. One from format 1 has no name and no fingerprints. */
export interface LearnedArchive extends Lessons, Scorer {
  name: string
  language: string
  /** A hash of each article, so that none is learned twice. */
  fingerprints: Int32Array
  /** Left out when the archive is too small to fit one, or it did worse in the trial. */
  ranking?: Ranking
  trial: Trial
}

export interface Learned {
  /** In the order of learning. Never empty. */
  archives: readonly LearnedArchive[]
  /** That of the last archive. */
  trial: Trial
}

/** Never changed in place: its indexes are cached by object. */
export interface Profile {
  readonly rules: Readonly<Rules>
  readonly learned?: Readonly<Learned>
}

export const EMPTY_PROFILE: Profile = {
  rules: { vocabulary: [], blocklist: [], listedOnly: false, verdicts: [] },
}
