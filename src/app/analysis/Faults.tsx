// A fault of the desk's analysis, and the way out of it.

import type { ReactNode } from 'react'
import { repairPack } from '../offline/store.ts'
import type { Fault } from '../worker/client.ts'
import { FaultMessage } from './FaultMessage.tsx'
import { reanalyze, useAnalysis } from './store.ts'

/** For the draft's analysis, and for any answer that is asked for anew with each result. */
export function AnalysisFault({ fault }: { fault: Fault }): ReactNode {
  return <FaultMessage fault={fault} onRetry={() => void recoverFrom(fault)} />
}

export async function recoverFrom(fault: Fault): Promise<void> {
  const { download } = useAnalysis.getState()
  if (fault === 'model-corrupt' && download) {
    useAnalysis.setState({ busy: true, fault: undefined })
    await repairPack(download.language)
  }
  reanalyze()
}
