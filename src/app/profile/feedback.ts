// Counts the editor's accepts and rejects into the profile. Taking a decision back takes it out again.

import type { Verdicts } from '../../engine/api.ts'
import { withVerdicts } from '../../engine/profile.ts'
import type { Draft } from '../draft/draft.ts'
import { isFromStorage } from '../draft/saving.ts'
import { useDraft } from '../draft/store.ts'
import { changeProfile, useProfile } from './store.ts'

export function followDecisions(): void {
  useDraft.subscribe((draft, previous) => {
    const isOwnArticle = draft.id === previous.id && draft.sampleFields.length === 0
    if (!isOwnArticle || isFromStorage(draft) || !useProfile.getState().profile) return
    const changes = [...added(previous, draft, 1), ...added(draft, previous, -1)]
    if (changes.length === 0) return
    changeProfile(
      (profile) => profile && { ...profile, rules: withVerdicts(profile.rules, changes) },
    )
  })
}

function added(from: Draft, to: Draft, step: 1 | -1): Verdicts[] {
  const accepted = to.accepted.filter((tag) => !from.accepted.some(({ text }) => text === tag.text))
  const rejected = to.rejected.filter((text) => !from.rejected.includes(text))
  return [
    ...accepted.map(({ text }) => ({ tag: text, accepts: step, rejects: 0 })),
    ...rejected.map((text) => ({ tag: text, accepts: 0, rejects: step })),
  ]
}
