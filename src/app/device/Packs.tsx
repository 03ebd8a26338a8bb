import { useEffect, type ReactNode } from 'react'
import { PACK_LANGUAGES, type PackLanguage } from '../../engine/api.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { checkPack, removePack, storePack, useOffline } from '../offline/store.ts'

export function Packs(): ReactNode {
  const t = useMessages()
  const appStored = useOffline((offline) => offline.appStored)
  return (
    <>
      <table aria-label={t.packs.columns[0]}>
        <thead>
          <tr>
            {t.packs.columns.map((name, i) => (
              <th key={name} scope="col" colSpan={i === 2 ? 2 : 1}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {PACK_LANGUAGES.map((language) => (
            <PackRow key={language} language={language} />
          ))}
        </tbody>
      </table>
      <p className="hint">{appStored ? t.packs.appStored : t.packs.appNotStored}</p>
    </>
  )
}

function PackRow({ language }: { language: PackLanguage }): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const pack = useOffline(({ packs }) => packs[language])
  const state = pack?.state ?? 'absent'
  useEffect(() => {
    if (useOffline.getState().packs[language]?.state !== 'storing') void checkPack(language)
  }, [language])

  return (
    <tr>
      <th scope="row">{format.language(language)}</th>
      <td>{pack?.bytes !== undefined && format.megabytes(pack.bytes)}</td>
      <td aria-live="polite">{t.packs.states[state]}</td>
      <td>
        <button
          className="button"
          disabled={state === 'storing'}
          onClick={() => void (state === 'stored' ? removePack : storePack)(language)}
        >
          {state === 'stored' ? t.packs.remove : t.packs.store}
        </button>
      </td>
    </tr>
  )
}
