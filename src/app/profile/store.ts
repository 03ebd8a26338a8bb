// The profile in use, kept in step with storage and with other tabs. A change is a function, applied
// to whatever is stored when its turn comes, so two tabs never undo each other's work. Changes that
// could not be saved stay in effect, and are tried again with the next one.

import { create } from 'zustand'
import type { Profile, Rules } from '../../engine/api.ts'
import { EMPTY_PROFILE, readProfile, writeProfile } from '../../engine/profile.ts'
import { updateStored, type Stored } from './database.ts'

type Change = (profile: Profile | undefined) => Profile | undefined

interface ProfileState {
  profile?: Profile
  /** Storage refused the last changes. */
  denied?: boolean
  /** A stored file that is damaged or newer. Nothing is saved over it unasked. */
  unreadable?: Stored
}

export const useProfile = create<ProfileState>(() => ({}))

export const PROFILE_EXTENSION = '.keylens'

const unsaved: Change[] = []
let saved: { revision?: number; profile?: Profile } = {}
let syncing = Promise.resolve()
let tabs: BroadcastChannel | undefined

export function isProfileFile({ name }: File): boolean {
  return name.toLowerCase().endsWith(PROFILE_EXTENSION)
}

export function keepProfile(): void {
  try {
    tabs = new BroadcastChannel('keylens.profile')
    tabs.addEventListener('message', () => sync())
  } catch {
    // Firefox refuses a channel where it refuses storage, and then tabs have nothing to share.
  }
  addEventListener('beforeunload', (event) => {
    if (unsaved.length > 0) event.preventDefault()
  })
  sync()
}

/** The profile, once it has been read from storage. */
export async function currentProfile(): Promise<Profile | undefined> {
  await syncing
  return useProfile.getState().profile
}

export function changeProfile(change: Change): void {
  unsaved.push(change)
  useProfile.setState(({ profile }) => ({ profile: change(profile) }))
  sync()
}

export function changeRules(change: (rules: Rules) => Rules): void {
  changeProfile((profile = EMPTY_PROFILE) => ({ ...profile, rules: change(profile.rules) }))
}

export function sync(discarded?: Stored): void {
  syncing = syncing.then(() => save(discarded))
}

async function save(discarded: Stored | undefined): Promise<void> {
  const changes = [...unsaved]
  let next = saved
  let unreadable: Stored | undefined
  try {
    await updateStored((found) => {
      const stored = discarded && found?.revision === discarded.revision ? undefined : found
      const before = stored && open(stored)
      if (stored && !before) return (unreadable = stored)
      next = { revision: stored?.revision, profile: before }
      if (changes.length === 0) return stored
      const [revision, profile] = [Math.random(), apply(changes, before)]
      next = { revision, profile }
      return profile && { revision, file: writeProfile(profile) }
    })
  } catch {
    useProfile.setState({ denied: changes.length > 0 })
    return
  }
  saved = next
  if (!unreadable && unsaved.splice(0, changes.length).length > 0) tabs?.postMessage('saved')
  useProfile.setState({ profile: apply(unsaved, saved.profile), denied: false, unreadable })
}

function open({ revision, file }: Stored): Profile | undefined {
  try {
    return revision === saved.revision ? saved.profile : readProfile(file)
  } catch {
    return undefined
  }
}

function apply(changes: Change[], start: Profile | undefined): Profile | undefined {
  return changes.reduce((profile, change) => change(profile), start)
}
