// A newsroom's profile, as plain data: what its archive taught, and what its editors have ruled.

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

export const FEATURE_COUNTS = { present: 42, absent: 30 }
export type Kind = keyof typeof FEATURE_COUNTS
/** One for each feature of each kind of phrase. */
export type Weights = Record<Kind, number[]>

/** What gave a list its scores. */
export interface Scorer {
  method: string
  /** The checksums of the pack's files, or nothing where no pack read the text. */
  pack: string
}

export interface Learned {
  language: string
  /** The method whose scores `weights` adjust. */
  method: string
  /** The checksums of the pack that gave those scores. Format 1 did not record them. */
  pack?: string
  articles: number
  tags: KnownTagTables
  /** Left out when they did worse in the trial: the method's own order then stays. */
  weights?: Weights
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
