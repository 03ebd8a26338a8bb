// A profile on disk.

import { open, readFile, rename, rm } from 'node:fs/promises'
import type { Profile } from '../engine/api.ts'
import { readProfile, writeProfile } from '../engine/profile.ts'
import { describeError } from './inputs.ts'

export async function loadProfile(path: string): Promise<Profile> {
  try {
    return readProfile(await readFile(path))
  } catch (cause) {
    throw new Error(`${path}: ${describeError(cause as Error)}`, { cause })
  }
}

/** Writes beside the file and then takes its place, so a full disk or a crash leaves the old one whole. */
export async function saveProfile(path: string, profile: Profile): Promise<void> {
  const temporary = `${path}.${process.pid}.tmp`
  try {
    const file = await open(temporary, 'wx')
    await file
      .writeFile(writeProfile(profile))
      .then(() => file.sync())
      .finally(() => file.close())
    await rename(temporary, path)
  } catch (cause) {
    await rm(temporary, { force: true })
    throw new Error(`${path} was not changed, as saving failed: ${(cause as Error).message}`, {
      cause,
    })
  }
}
