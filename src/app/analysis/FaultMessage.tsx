// Says what went wrong, in the interface's language.

import type { ReactNode } from 'react'
import { useMessages } from '../i18n/messages.ts'
import { mayPass, type Fault } from '../worker/client.ts'

interface Props {
  fault: Fault
  /** Offered for a fault that may pass. */
  onRetry?: (fault: Fault) => void
  children?: ReactNode
}

export function FaultMessage({ fault, onRetry, children }: Props): ReactNode {
  const t = useMessages()
  return (
    <div className="callout fault" role="alert">
      <p>{t.faults[fault]}</p>
      {onRetry && mayPass(fault) && (
        <button className="button" onClick={() => onRetry(fault)}>
          {t.analysis.retry}
        </button>
      )}
      {children}
    </div>
  )
}
