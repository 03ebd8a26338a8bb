// What the user should know about the profile behind a list.

import type { Story } from '../story/story.ts'
import { archivesIn } from './archives.ts'
import type { LearnedArchive, Profile, Scorer } from './profile.ts'

export type ProfileNotice = 'empty-vocabulary' | 'none-listed' | 'other-pack'

export function noticeOn(
  { rules, learned }: Profile,
  story: Story,
  { method, pack }: Scorer,
  offered: readonly unknown[],
): ProfileNotice | undefined {
  if (rules.listedOnly && rules.vocabulary.length === 0) return 'empty-vocabulary'
  if (rules.listedOnly && offered.length === 0) return 'none-listed'
  const isOutdated = archivesIn(learned, story.reader.language.code).some(
    (archive) => archive.method === method && fitsOtherPack(archive, pack),
  )
  return isOutdated ? 'other-pack' : undefined
}

/** An archive that was too small for a trial owes nothing to a pack. */
export function fitsOtherPack(archive: LearnedArchive, pack: string): boolean {
  return pack !== '' && archive.pack !== pack && archive.trial.articles > 0
}
