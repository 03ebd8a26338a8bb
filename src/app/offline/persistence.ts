// Asks the browser not to clear this site's storage, as it may when the disk fills or, in Safari,
// after seven days without a visit.

import { create } from 'zustand'
import { holdsWork } from '../draft/draft.ts'
import { useDraft } from '../draft/store.ts'
import { useProfile } from '../profile/store.ts'

/** Undefined until the browser has answered. */
export const usePersistence = create<{ granted?: boolean }>(() => ({}))

/** Firefox puts the question to the user, so it waits until there is something to lose. */
export function persistWork(): void {
  const check = (): void => {
    if (!holdsWork(useDraft.getState()) && !useProfile.getState().profile) return
    for (const stop of watching) stop()
    void askForPersistence()
  }
  const watching = [useDraft.subscribe(check), useProfile.subscribe(check)]
  check()
}

export async function askForPersistence(): Promise<void> {
  try {
    usePersistence.setState({ granted: await navigator.storage.persist() })
  } catch {
    usePersistence.setState({ granted: false })
  }
}
