// What stands in for a result: a download, a fault, a wait or a prompt.

import type { ReactNode } from 'react'
import { isBlank } from '../draft/draft.ts'
import { useDraft } from '../draft/store.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { AnalysisFault } from './Faults.tsx'
import { useAnalysis } from './store.ts'

export function Progress(): ReactNode {
  const t = useMessages()
  const format = useFormat()
  const { busy, result, fault, download } = useAnalysis()
  const blank = useDraft(({ article }) => isBlank(article))

  if (busy && download && download.loadedBytes < download.totalBytes) {
    const { language, loadedBytes, totalBytes } = download
    return (
      <label className="progress">
        {t.analysis.downloading(format.language(language))}
        <progress value={loadedBytes} max={totalBytes} />
        <span className="hint">
          {format.megabytes(loadedBytes)} / {format.megabytes(totalBytes)}
        </span>
      </label>
    )
  }
  if (fault) return <AnalysisFault fault={fault} />
  if (result) return null
  return <p className="placeholder">{blank ? t.analysis.prompt : t.analysis.reading}</p>
}
