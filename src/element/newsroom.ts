// The profile that a panel works under: the newsroom's shared file, and the CMS's own tags.

import type { Profile } from '../engine/api.ts'
import { EMPTY_PROFILE, readProfile, withListed } from '../engine/profile.ts'
import type { VocabularyTag } from './api.ts'

const LONGEST_WAIT_MS = 60_000

const downloads = new Map<string, Promise<Profile>>()

/** Where the two disagree, the file's spellings and aliases win: they were chosen on purpose. */
export async function loadProfile(
  address: string | undefined,
  vocabulary: readonly VocabularyTag[],
): Promise<Profile | undefined> {
  const shared = address ? await downloadOnce(address) : undefined
  if (vocabulary.length === 0) return shared
  const profile = shared ?? EMPTY_PROFILE
  const own = vocabulary.map(({ tag, aliases = [], id }) => ({ tag, aliases, id }))
  const rules = withListed({ ...profile.rules, vocabulary: own }, profile.rules.vocabulary)
  return { ...profile, rules }
}

/** Unless it fails. */
function downloadOnce(address: string): Promise<Profile> {
  if (!downloads.has(address)) {
    const profile = download(address)
    profile.catch(() => downloads.delete(address))
    downloads.set(address, profile)
  }
  return downloads.get(address)!
}

async function download(address: string): Promise<Profile> {
  // The newsroom replaces the file at the same address, so a cached copy is checked first.
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS)
  const response = await fetch(address, { cache: 'no-cache', signal })
  if (!response.ok) throw new Error(`HTTP status ${response.status}`)
  return readProfile(new Uint8Array(await response.arrayBuffer()))
}
