// For a page that shows the model at work: its reading of the open story, or why there is none.

import type { ReactNode } from 'react'
import { useReasons } from '../i18n/reasons.ts'
import { AnalysisFault } from './Faults.tsx'
import { Progress } from './Progress.tsx'
import { useAnalysis, type Result } from './store.ts'
import { isAttended, useModelResult, type Attended } from './useAttended.ts'

interface Props {
  children: (result: Attended) => ReactNode
}

export function WithAttention({ children }: Props): ReactNode {
  const result = useAnalysis((analysis) => analysis.result)
  return result ? <Reading result={result}>{children}</Reading> : <Progress />
}

function Reading({ result, children }: Props & { result: Result }): ReactNode {
  const t = useReasons()
  const { value, fault } = useModelResult(result)
  if (fault) return <AnalysisFault fault={fault} />
  if (!value) return <p className="placeholder">{t.analysis.reading}</p>
  return isAttended(value) ? children(value) : <p className="callout">{t.heatmap.noModel}</p>
}
