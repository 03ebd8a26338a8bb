import { lazy, Suspense, type ReactNode } from 'react'
import { Progress } from '../analysis/Progress.tsx'
import { useMessages } from '../i18n/messages.ts'
import { Boundary } from '../shell/Boundary.tsx'
import { Chosen } from './Chosen.tsx'
import { recommendedPhrases } from './decisions.ts'
import { MethodPicker } from './MethodPicker.tsx'
import { Offers } from './Offers.tsx'
import { PanelContext } from './panel.ts'
import { useDeskPanel } from './useDeskPanel.ts'
import './tags.css'

const Exports = lazy(() => import('./Exports.tsx'))
const SectionPicker = lazy(() => import('./SectionPicker.tsx'))

export function TagPanel(): ReactNode {
  const t = useMessages()
  const panel = useDeskPanel()
  const best = recommendedPhrases(panel.analysis.result, panel.rejected)

  return (
    <PanelContext value={panel}>
      <div className="tag-panel">
        <Offers>
          <MethodPicker />
          <Progress />
        </Offers>
        <Chosen whenEmpty={t.tags.noneAccepted}>
          <div className="row section-row">
            <Boundary>
              <Suspense>
                <SectionPicker />
              </Suspense>
            </Boundary>
          </div>
          <div className="row exports">
            <Boundary>
              <Suspense>
                <Exports hasOffers={best.length > 0} />
              </Suspense>
            </Boundary>
          </div>
        </Chosen>
      </div>
    </PanelContext>
  )
}
