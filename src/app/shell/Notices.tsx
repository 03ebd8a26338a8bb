// Matters that wait for the user's word. They float, so that the text never moves under the caret.

import type { ReactNode } from 'react'
import { openStored, overwriteStored, useSaving } from '../draft/saving.ts'
import { useMessages } from '../i18n/messages.ts'
import { useOffline } from '../offline/store.ts'

export function Notices(): ReactNode {
  const t = useMessages()
  const obstacle = useSaving((saving) => saving.obstacle)
  const applyUpdate = useOffline((offline) => offline.applyUpdate)
  return (
    <div className="notices">
      {obstacle && (
        <div className="notice" role="alert">
          <p>{t.saving[obstacle]}</p>
          {obstacle === 'other-tab' && (
            <button className="button" onClick={openStored}>
              {t.saving.openStored}
            </button>
          )}
          {obstacle !== 'denied' && (
            <button className="button" onClick={overwriteStored}>
              {t.saving.overwrite}
            </button>
          )}
        </div>
      )}
      {applyUpdate && (
        <div className="notice" role="alert">
          <p>{t.shell.updateReady}</p>
          <button className="button" onClick={applyUpdate}>
            {t.shell.update}
          </button>
        </div>
      )}
    </div>
  )
}
