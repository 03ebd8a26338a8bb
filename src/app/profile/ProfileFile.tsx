// The profile as a file: export, import and removal.

import { useEffect, useRef, useState, type ReactNode } from 'react'
import { openRules, writeProfile } from '../../engine/profile.ts'
import { FaultMessage } from '../analysis/FaultMessage.tsx'
import { download } from '../controls/download.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { usePersistence } from '../offline/persistence.ts'
import { openProfile, replaceProfile, useLearning } from './learning.ts'
import { Question } from './Question.tsx'
import { PROFILE_EXTENSION, sync, useProfile } from './store.ts'

export function ProfileFile(): ReactNode {
  const t = useMessages().profile.file
  const format = useFormat()
  const { profile, unreadable } = useProfile()
  const { offered, fault } = useLearning()
  const mayBeCleared = usePersistence(({ granted }) => granted === false)
  const [removing, setRemoving] = useState(false)
  const picker = useRef<HTMLInputElement>(null)
  const section = useRef<HTMLDivElement>(null)
  const fileFault = fault?.startsWith('profile-') ? fault : undefined
  const decided = profile ? openRules(profile.rules).verdicts.size : 0

  // A file may have been dropped at the top of the page.
  useEffect(() => {
    if (offered || fileFault || unreadable) section.current?.scrollIntoView({ block: 'center' })
  }, [offered, fileFault, unreadable])

  return (
    <div className="stack" ref={section}>
      <div className="row">
        <ExportProfile />
        <button className="button" onClick={() => picker.current?.click()}>
          {t.import}
        </button>
        <button className="button danger" disabled={!profile} onClick={() => setRemoving(true)}>
          {t.remove}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          accept={PROFILE_EXTENSION}
          onChange={({ target }) => {
            if (target.files?.[0]) void openProfile(target.files[0])
            target.value = '' // so that the same file can be chosen again
          }}
        />
      </div>
      {profile && mayBeCleared && <p className="callout">{t.mayBeCleared}</p>}
      {decided > 0 && <p className="hint">{t.decided(format.count(decided))}</p>}
      {fileFault && <FaultMessage fault={fileFault} />}
      {offered && (
        <Question
          text={t.confirmReplace}
          answers={{
            [t.replace]: () => replaceProfile(offered),
            [t.keep]: () => useLearning.setState({ offered: undefined }),
          }}
        />
      )}
      {removing && (
        <Question
          text={t.confirmRemove}
          answers={{
            [t.discard]: () => {
              replaceProfile(undefined)
              setRemoving(false)
            },
            [t.keep]: () => setRemoving(false),
          }}
        />
      )}
      {unreadable && (
        <Question
          text={t.unreadable}
          answers={{
            [t.download]: () => saveAs(unreadable.file),
            [t.discard]: () => sync(unreadable),
          }}
        />
      )}
    </div>
  )
}

export function ExportProfile(): ReactNode {
  const t = useMessages().profile.file
  const profile = useProfile((state) => state.profile)
  return (
    <button className="button" disabled={!profile} onClick={() => saveAs(writeProfile(profile!))}>
      {t.export}
    </button>
  )
}

function saveAs(file: Uint8Array<ArrayBuffer>): void {
  download(`newsroom${PROFILE_EXTENSION}`, new Blob([file]))
}
