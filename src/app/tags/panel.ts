// All that the panel's shared parts know of the page around them. The desk provides one, and so does
// each <keylens-tags>; a part that reads the desk's stores instead cannot be used in a CMS.

import { createContext, use } from 'react'
import type { Rules } from '../../engine/api.ts'
import type { AnalysisState } from '../analysis/analyser.ts'
import type { Draft } from '../draft/draft.ts'
import type { Direction } from '../draft/store.ts'

export interface Panel extends Pick<Draft, 'accepted' | 'rejected' | 'section'> {
  analysis: AnalysisState
  /** Set where accepted tags are to be shown as these rules leave them. */
  rules?: Rules
  canTravel: Record<Direction, boolean>
  travel: (direction: Direction) => void
  changeDraft: (change: (draft: Draft) => Partial<Draft>) => void
  addTags: (texts: readonly string[]) => void
  showLongerList: (longer: boolean) => void
  /** Set where the article and the reasons stand beside the panel. */
  links?: Links
}

export interface Links {
  explained?: string
  explain: (text: string | undefined) => void
  /** Props for a control that stands for a tag. */
  pointsAt: (text: string) => object
  stopPointing: () => void
  revealPointed: () => void
}

export const PanelContext = createContext<Panel | undefined>(undefined)

export function usePanel(): Panel {
  return use(PanelContext)!
}
