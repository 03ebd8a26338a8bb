// Says what went wrong, in the interface's language.

import type { ReactNode } from 'react'
import { useMessages } from '../i18n/messages.ts'
import { repairPack } from '../offline/store.ts'
import { mayPass, type Fault } from '../worker/client.ts'
import { reanalyze, useAnalysis } from './store.ts'

export function FaultMessage({
  fault,
  children,
}: {
  fault: Fault
  children?: ReactNode
}): ReactNode {
  const t = useMessages()
  return (
    <div className="callout fault" role="alert">
      <p>{t.faults[fault]}</p>
      {children}
    </div>
  )
}

/** For the draft's analysis, and for any answer that is asked for anew with each result. */
export function AnalysisFault({ fault }: { fault: Fault }): ReactNode {
  const t = useMessages()
  return (
    <FaultMessage fault={fault}>
      {mayPass(fault) && (
        <button className="button" onClick={() => void recoverFrom(fault)}>
          {t.analysis.retry}
        </button>
      )}
    </FaultMessage>
  )
}

async function recoverFrom(fault: Fault): Promise<void> {
  const { download } = useAnalysis.getState()
  if (fault === 'model-corrupt' && download) {
    useAnalysis.setState({ busy: true, fault: undefined })
    await repairPack(download.language)
  }
  reanalyze()
}
