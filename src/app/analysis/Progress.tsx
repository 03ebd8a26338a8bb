// What stands in for the desk's result.

import type { ReactNode } from 'react'
import { isBlank } from '../draft/draft.ts'
import { useDraft } from '../draft/store.ts'
import { recoverFrom } from './Faults.tsx'
import { StandIn } from './StandIn.tsx'
import { useAnalysis } from './store.ts'

export function Progress(): ReactNode {
  const analysis = useAnalysis()
  const blank = useDraft(({ article }) => isBlank(article))
  return <StandIn {...analysis} blank={blank} onRetry={(fault) => void recoverFrom(fault)} />
}
