// Reading, writing and editing a newsroom's profile. Like api.ts, this file pulls in no model or tfjs.

import { decodeProfile } from '../profiles/file.ts'
import type { Profile } from './api.ts'
import { KeylensError } from './errors.ts'

export { contributionsOf, withArchive, withoutArchive } from '../profiles/archives.ts'
export { encodeProfile as writeProfile } from '../profiles/file.ts'
export { EMPTY_PROFILE } from '../profiles/profile.ts'
export { openRules, underRules } from '../profiles/rulebook.ts'
export {
  parseVocabulary,
  withBlocked,
  withListed,
  withoutBlocked,
  withoutListed,
  withVerdicts,
} from '../profiles/rules.ts'

const REFUSALS = {
  damaged: 'The file is damaged, or is not a Keylens profile. Export or learn it again.',
  'too-new': 'The profile comes from a newer Keylens. Update Keylens to open it.',
}

export function readProfile(file: Uint8Array): Profile {
  const profile = decodeProfile(file)
  if (typeof profile === 'string') throw new KeylensError(`profile-${profile}`, REFUSALS[profile])
  return profile
}
