// The line above the headline: where the article comes from and what language it is in.

import type { ReactNode } from 'react'
import { LANGUAGES } from '../../engine/api.ts'
import { useAnalysis } from '../analysis/store.ts'
import { Menu } from '../controls/Menu.tsx'
import { changeDraft, openArticle, useDraft } from '../draft/store.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { SAMPLES } from '../samples/samples.ts'
import { Stories } from './Stories.tsx'

export function Dateline(): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const isSample = useDraft(({ sampleFields }) => sampleFields.length > 0)
  const language = useDraft((draft) => draft.language)
  const row = useDraft((draft) => draft.row)
  const detected = useAnalysis(({ result }) => result?.language)

  return (
    <div className="dateline">
      {isSample && (
        <span className="kicker" title={t.editor.sampleHint}>
          {t.editor.sample}
        </span>
      )}
      {row && (
        <a className="kicker" href="#batch" title={t.batch.back}>
          {t.batch.place(row.file, row.number)}
        </a>
      )}
      <select
        className="quiet-select"
        aria-label={t.editor.language}
        value={language ?? ''}
        onChange={({ target }) =>
          changeDraft(() => ({ language: LANGUAGES.find((code) => code === target.value) ?? null }))
        }
      >
        <option value="">
          {!language && detected && detected !== 'und'
            ? t.editor.detected(format.language(detected))
            : t.editor.detect}
        </option>
        {LANGUAGES.map((code) => (
          <option key={code} value={code}>
            {format.language(code)}
          </option>
        ))}
      </select>
      <div className="row">
        <Stories />
        <Menu
          label={t.editor.samples}
          actions={SAMPLES.map(({ language: lang, article }) => ({
            name: article.title,
            lang,
            run: () => openArticle(article, true),
          }))}
        />
        <button className="button" onClick={startArticle}>
          {t.editor.newArticle}
        </button>
      </div>
    </div>
  )
}

function startArticle(): void {
  openArticle({})
  document.querySelector<HTMLElement>('.field.body textarea')?.focus()
}
