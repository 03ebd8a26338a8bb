// What the user is looking at. The article, the tags and the figures all read it, which links them.

import { create } from 'zustand'
import { keyphraseOf } from '../analysis/occurrences.ts'
import { useAnalysis } from '../analysis/store.ts'

export const LENSES = ['tags', 'titleToContext', 'contextToTitle', 'words'] as const
export const VIEWS = ['method', 'headline'] as const

export interface Focus {
  /** What the column of reasons explains, where a language has both. */
  view: (typeof VIEWS)[number]
  /** What is painted on the article, unless a phrase is being explained. */
  lens: (typeof LENSES)[number]
  /** The phrase being explained, and the decoder's step that is painted. */
  explained?: { text: string; step: number }
  /** The tag under the pointer or the keyboard's focus. */
  pointedTag?: string
  /** The heatmap's current cell: a token of the article and a token of the title. */
  row?: number
  column?: number
  /** True while the heatmap, not the article, is choosing `row`. */
  pointedFromMap?: boolean
}

export const useFocus = create<Focus>(() => ({ lens: 'tags', view: 'method' }))

export function setFocus(change: Partial<Focus>): void {
  useFocus.setState(change)
}

// An edit may take the phrase being explained off the list.
useAnalysis.subscribe(({ result }) => {
  const { explained } = useFocus.getState()
  if (explained && !(result && keyphraseOf(result, explained.text)))
    setFocus({ explained: undefined })
})

/** Props for a word that the pointer may find in the text. */
export function hoversOver(text: string): Record<'onPointerEnter' | 'onPointerLeave', () => void> {
  return {
    onPointerEnter: () => setFocus({ pointedTag: text }),
    onPointerLeave: () => setFocus({ pointedTag: undefined }),
  }
}

/** Props for a control that stands for a tag. */
export function pointsAt(
  text: string,
): Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void> {
  const hover = hoversOver(text)
  return { ...hover, onFocus: hover.onPointerEnter, onBlur: hover.onPointerLeave }
}

/** Scrolls the article to what is pointed at, where that leaves the side columns in view. */
export function revealPointed(): void {
  requestAnimationFrame(() => {
    const side = document.querySelector('.desk-side')
    if (!side || getComputedStyle(side).position !== 'sticky') return
    document.querySelector('.backdrop .pointed')?.scrollIntoView({ block: 'nearest' })
  })
}
