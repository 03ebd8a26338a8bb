// What stands in for a result: a download, a fault, a wait or a prompt.

import type { ReactNode } from 'react'
import { isBlank } from '../draft/draft.ts'
import { useDraft } from '../draft/store.ts'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import { repairPack } from '../offline/store.ts'
import type { Fault } from '../worker/client.ts'
import { reanalyze, useAnalysis } from './store.ts'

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
  if (fault) return <FaultMessage fault={fault} onRetry={() => void recoverFrom(fault)} />
  if (result) return null
  return <p className="placeholder">{blank ? t.analysis.prompt : t.analysis.reading}</p>
}

export function FaultMessage({
  fault,
  onRetry,
}: {
  fault: Fault
  onRetry?: () => void
}): ReactNode {
  const t = useMessages()
  return (
    <div className="callout fault" role="alert">
      <p>{t.faults[fault]}</p>
      {onRetry && !fault.endsWith('too-long') && (
        <button className="button" onClick={onRetry}>
          {t.analysis.retry}
        </button>
      )}
    </div>
  )
}

export async function recoverFrom(fault: Fault): Promise<void> {
  const { download } = useAnalysis.getState()
  if (fault === 'model-corrupt' && download) await repairPack(download.language)
  reanalyze()
}
