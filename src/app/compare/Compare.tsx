import type { ReactNode } from 'react'
import { Progress } from '../analysis/Progress.tsx'
import { useAnalysis } from '../analysis/store.ts'
import { useMessages } from '../i18n/messages.ts'
import { Section } from '../shell/Section.tsx'
import { Headlines } from './Headlines.tsx'
import { Methods } from './Methods.tsx'
import './compare.css'

export default function Compare(): ReactNode {
  const t = useMessages()
  const result = useAnalysis((analysis) => analysis.result)
  return (
    <div className="page">
      <Section heading={t.headlines.heading} intro={t.headlines.intro}>
        {result ? <Headlines result={result} /> : <Progress />}
      </Section>
      {result && (
        <Section heading={t.methods.heading} intro={t.methods.intro}>
          <Methods result={result} />
        </Section>
      )}
    </div>
  )
}
