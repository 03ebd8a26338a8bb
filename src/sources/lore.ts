// What a pack's lessons taught about particular tags.

import type { KnownTags, KnownTagTables } from './known-tags/known-tags.ts'
import { hashOf } from './known-tags/terms.ts'

export interface LoreTables {
  known: KnownTagTables
  /** For each known tag, of 255: how often it was core, and how often the form that came first. */
  coreShares: Uint8Array
  firstShares: Uint8Array
  /** See `pairHash`: the forms that were given as one tag. */
  aliases: number[]
}

export interface Lore extends Omit<LoreTables, 'known' | 'aliases'> {
  known: KnownTags
  aliases: ReadonlySet<number>
}

/** The same in either order. */
export function pairHash(identity: string, other: string): number {
  return (hashOf(identity) + hashOf(other)) | 0
}
