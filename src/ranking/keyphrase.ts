import type { Span } from '../text/article.ts'

export const KEYPHRASE_TYPES = ['topic', 'person', 'place', 'organisation'] as const
export type KeyphraseType = (typeof KEYPHRASE_TYPES)[number]

export interface Keyphrase {
  /** A present phrase is spelled as the article spells it. */
  text: string
  /** `present` phrases stand in the article; `absent` ones are suggested for it. */
  kind: 'present' | 'absent'
  type: KeyphraseType
  /** From 0 to 1, higher is better. */
  score: number
  /** Every occurrence, in reading order; empty for an absent phrase. */
  spans: Span[]
}
