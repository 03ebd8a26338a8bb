// Matters that wait for the user's word. They float, so that the text never moves under the caret.

import { useState, type ReactNode } from 'react'
import { discardUnreadable, useSaving } from '../draft/saving.ts'
import { useMessages } from '../i18n/messages.ts'
import { useOffline } from '../offline/store.ts'
import { useProfile } from '../profile/store.ts'
import { goTo } from './route.ts'

export function Notices(): ReactNode {
  const t = useMessages()
  const saving = useSaving()
  const applyUpdate = useOffline((offline) => offline.applyUpdate)
  const { denied, unreadable } = useProfile()
  return (
    <div className="notices">
      {saving.denied && <Notice text={t.saving.denied} />}
      {saving.unreadable.length > 0 && (
        <Notice text={t.saving.unreadable}>
          <button className="button" onClick={discardUnreadable}>
            {t.saving.discard}
          </button>
        </Notice>
      )}
      {(denied || unreadable) && (
        <Notice text={unreadable ? t.profile.notOpened : t.profile.notSaved}>
          <button className="button" onClick={() => goTo('newsroom')}>
            {t.pages.newsroom}
          </button>
        </Notice>
      )}
      {applyUpdate && (
        <Notice text={t.shell.updateReady}>
          <button className="button" onClick={applyUpdate}>
            {t.shell.update}
          </button>
        </Notice>
      )}
    </div>
  )
}

function Notice({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  const t = useMessages()
  const [hidden, setHidden] = useState(false)
  if (hidden) return null
  return (
    <div className="notice" role="alert">
      <p>{text}</p>
      {children}
      <button className="link-button" onClick={() => setHidden(true)}>
        {t.shell.hide}
      </button>
    </div>
  )
}
