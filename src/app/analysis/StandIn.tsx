// What stands in for a result: a download, a fault, a wait or a prompt.

import type { ReactNode } from 'react'
import { useFormat } from '../i18n/format.ts'
import { useMessages } from '../i18n/messages.ts'
import type { Fault } from '../worker/client.ts'
import type { AnalysisState } from './analyser.ts'
import { FaultMessage } from './FaultMessage.tsx'

interface Props extends AnalysisState {
  blank: boolean
  onRetry: (fault: Fault) => void
}

export function StandIn({ busy, result, fault, download, blank, onRetry }: Props): ReactNode {
  const t = useMessages()
  const format = useFormat()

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
  if (fault) return <FaultMessage fault={fault} onRetry={onRetry} />
  if (result) return null
  return <p className="placeholder">{blank ? t.analysis.prompt : t.analysis.reading}</p>
}
